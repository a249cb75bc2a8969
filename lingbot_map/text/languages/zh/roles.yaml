# The words around slot values. Words of one kind stand in for each other, so an example with
# 到 also teaches 前往. A phrase belongs to the first kind that lists it.
kinds:
  # These end in 到 or 成, and point nowhere.
  change: [改成, 改为, 改到, 换成, 换为, 换到, 应该是, 我是说, 我说的是, 还是, 不对]
  source: [从, 由, 自, 出发地, 出发站, 出发城市, 起点, 起点站, 始发站, 始发地, 离开, 开始时间]
  target: [
    到, 去, 往, 至, 给, 向, 飞, 回, 飞往, 飞到, 飞去, 前往, 开往, 去往, 发往, 到达, 抵达, 直达, 直飞, 回到,
    返回, 目的地, 终点, 终点站, 截止, 结束时间, 转入, 成,
  ]
  naming: [叫, 叫做, 叫作, 名叫, 名为, 名字, 名称, 标题, 题为, 命名为, 取名]
  topic: [关于, 有关, 主题, 聊聊, 谈谈, 讨论, 咨询]
  saying: [说, 内容, 写上, 写着, 备注, 因为, 原因, 理由]
  place: [在, 位于, 附近, 周边, 那边, 这边, 一带, 里, 里面]
  preposition: [把, 将, 对, 为, 用, 按, 于, 被, 让, 替, 坐, 乘]
  determiner: [
    这, 那, 这个, 那个, 这些, 那些, 个, 一个, 些, 一些, 点, 一点, 点儿, 张, 一张, 首, 一首, 几首, 份, 一份,
    条, 一条, 部, 一部, 本, 一本, 家, 一家, 这首, 那首, 这部, 这本, 几个, 所有, 全部, 每,
  ]
  possessive: [的]
  pronoun: [我, 我们, 咱, 咱们, 你, 您, 你们, 他, 她, 它, 他们, 自己, 这里, 那里, 这儿, 那儿, 大家]
  auxiliary: [是, 有, 会, 能, 可以, 应该, 得, 该, 就, 就是, 要不要, 会不会, 有没有, 是不是, 能不能]
  conjunction: [和, 跟, 与, 及, 以及, 还有, 或, 或者, 、]
  linker: [然后, 接着, 再, 并且, 而且, 但是, 不过, 如果, 顺便, 另外, 也, 还, 所以, 之后, 的话]
  question: [
    什么, 啥, 哪, 哪里, 哪儿, 哪个, 哪些, 谁, 怎么, 怎么样, 怎样, 咋样, 如何, 为什么, 多少, 几, 多久, 吗,
    什么时候,
  ]
  negation: [不, 没, 没有, 别, 不要, 不用, 不是]
  courtesy: [
    请, 请问, 麻烦, 麻烦你, 劳驾, 帮, 帮我, 帮忙, 给我, 谢谢, 多谢, 你好, 您好, 好的, 好吗, 行吗, 可以吗, 嗯,
    呃, 现在, 马上, 赶紧, 立刻, 先, 大概, 可能, 到时候, 到时, 一定, 就行, 就好, 就可以,
  ]
  wish: [想, 要, 想要, 需要, 打算, 准备, 希望, 计划, 记得, 别忘了, 不要忘了, 知道]
  particle: [了, 吧, 呢, 啊, 呀, 哈, 哦, 啦, 呗, 嘛, 哟, 喔, 一下, 下, 一声, 一趟]
  # Words that stand where a value would, and name none.
  generic: [
    随便, 随意, 都行, 都可以, 任何, 别的, 其他, 其它, 东西, 事, 事情, 件事, 地方, 城市, 外面, 外边, 外地,
    本地, 当地, 老家, 家里, 歌, 歌曲, 曲子, 音乐, 电影, 视频,
  ]
  praise: [好, 好听, 好看, 好吃, 好玩, 不错, 新, 最新, 热门, 便宜, 最快, 轻松, 喜欢, 合适]
  verb: [
    查, 查查, 查询, 查看, 看, 看看, 听, 听听, 找, 找找, 搜, 搜索, 买, 订, 预订, 预定, 预约, 定, 设, 设置,
    放, 播, 播放, 来, 加, 添加, 记, 发, 发送, 打, 打开, 告诉, 提醒, 问, 问问, 推荐, 安排, 出差, 旅游, 玩,
    出发,
  ]
  time: [
    今天, 明天, 后天, 昨天, 前天, 今晚, 明晚, 明早, 今年, 明年, 去年, 早上, 上午, 中午, 下午, 傍晚, 晚上,
    夜里, 凌晨, 周末, 本周, 这周, 下周, 上周, 星期, 礼拜, 月底, 下个月, 这个月, 上个月, 最近, 这几天,
    这两天, 未来, 待会, 待会儿, 一会, 一会儿, 等会, 等会儿, 等下, 稍后, 分钟, 小时, 春节, 国庆, 过年,
  ]
  number: [零, 一, 二, 两, 三, 四, 五, 六, 七, 八, 九, 十, 百, 千, 万, 半]

# A cue reaches its value across these: 目的地是北京, 从我的储蓄卡.
glue: [是, 在, 为, 我, 的, 改, 换, 成]

# Words right after a value that give its direction.
source_after: [出发, 起飞, 始发, 发车, 上车, 启程, 走, 入住, 开始, 起, 转出, 取车]
target_after: [下车, 降落, 退房, 离店, 结束, 为止, 截止, 回来, 返程, 还车]

# Parts of slot names that tell the slot's role before any example does.
slot_names:
  source: [出发, 起点, 始发, 开始, 起始, 入住, 转出, 来源]
  target: [目的, 终点, 到达, 结束, 截止, 退房, 离店, 返程, 转入, 目标, 收款]
  naming: [名称, 名字, 标题]
  topic: [主题, 话题]
  saying: [内容, 消息, 备注, 原因, 理由]

# An answer wraps its value in these. They are safe to take off any text.
answer_before: [
  就是, 应该是, 那就, 就写, 就说, 就叫, 内容是, 名字是, 名字叫, 我的名字是, 我的名字叫, 我叫, 标题是,
  主题是, 原因是, 地址是, 嗯, 呃, 哦, 好的,
]
answer_after: [吧, 谢谢, 谢谢你, 就行, 就行了, 就好, 就好了, 就可以, 就可以了, 呗]
# These come off a name too, but may belong to a message or a note.
name_before: [
  我, 我们, 是, 就, 在, 去, 到, 从, 想, 要, 那就, 那个, 查, 查查, 查询, 看, 看看, 一下, 帮我, 给我, 请, 麻烦,
  打算, 准备, 选, 前往, 飞往, 飞到, 住在, 人在, 目的地, 出发地, 大概, 可能, 还是, 改成, 换成,
]
name_after: [的, 啊, 呀, 呢, 哈, 哦, 啦, 了, 好了, 出发, 那边, 这边, 附近, 出差, 旅游, 玩]
name_links: [·]
# A full stop after one of these ends no sentence.
abbreviations: []
# An answer that gives no value.
no_answer: [
  不知道, 不清楚, 不确定, 不记得, 记不清, 想不起来, 忘了, 忘记了, 没想好, 还没定, 无所谓, 都行, 都可以, 随便,
  再说, 想想, 想一下, 等等, 等一下, 稍等, 这个嘛, 你定, 你猜, 看着办, 没听清, 没听懂,
]

# What every value of a type becomes for the matcher.
typical:
  integer: "5"
  number: "5"
  percent: 20%
  money: 20元
  date: 明天
  time: 下午三点
  datetime: 明天
  date_range: 下周
  duration: 五分钟

# Parts of the names of string slots that hold a name, not a sentence.
name_slots: [名, 城市, 地点, 地址, 目的地, 出发地, 站, 歌手, 作者, 联系人, 收件人, 收款人, 医生, 品牌]
