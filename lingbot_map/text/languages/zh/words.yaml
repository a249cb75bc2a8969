# Courtesies that can stand before or after a request without changing it.
polite_before: [
  请, 请你, 请您, 请问, 麻烦, 麻烦你, 麻烦您, 劳驾, 拜托, 烦请, 帮我, 帮忙, 帮我们, 帮个忙, 给我, 替我,
  为我, 你好, 您好, 喂, 嗨, 哈喽, 嘿, 不好意思, 我想, 我要, 我想要, 我需要, 能不能, 可不可以, 能否,
  能帮我, 可以帮我, 你能帮我, 你帮我, 那, 那就, 那个, 嗯, 呃, 现在, 马上, 立刻, 赶紧, 快, 快点, 先, 谢谢,
  别忘了, 不要忘了, 不要忘记, 千万别忘了, 记得, 我还想, 我还要, 我得, 我打算, 顺便, 想, 就, 再,
]
polite_after: [
  谢谢, 谢谢你, 谢谢您, 谢了, 多谢, 感谢, 非常感谢, 麻烦了, 麻烦你了, 拜托, 拜托了, 辛苦了, 好吗, 好么,
  好不好, 行吗, 行不行, 可以吗, 一下, 下, 吧, 啊, 呀, 哈, 哦, 啦, 呗, 嘛, 哟, 喔,
]

"yes": [
  是, 是的, 是啊, 是呀, 是滴, 对, 对的, 对啊, 对呀, 对对, 对头, 没错, 不错, 正是, 正确, 好, 好的, 好啊,
  好呀, 好吧, 好嘞, 好滴, 好哒, 好咧, 行, 行啊, 行吧, 可以, 可, 可以的, 成, 中, 妥, 妥了, 得嘞, 要, 要的,
  需要, 确定, 确认, 确实, 肯定, 当然, 当然了, 必须, 必须的, 同意, 赞成, 愿意, 没问题, 没毛病, 没意见,
  无误, 没有问题, 没有错, 嗯好, ok, okay, "yes", "y", 👍, 👌, ✅,
]
# These approve a confirmation, but are no answer to a yes-or-no slot.
assent: [
  继续, 就这样, 就这么办, 就这么定, 就这个, 就它, 就是这个, 就是这样, 就是这个意思, 执行, 提交, 来吧, 去吧,
  开始吧, 办吧, 弄吧, 嗯嗯, 嗯呢, 嗯哪, 嗯呐, 嗯哼, 恩恩, 照办,
]
"no": [
  不, 不是, 不是的, 不对, 不要, 不要了, 不用, 不用了, 不了, 不必, 不必了, 不需要, 不需要了, 无需, 不行,
  不好, 不可以, 不可, 不成, 不想, 不同意, 不愿意, 不确认, 不正确, 不太对, 并不是, 才不是, 当然不, 否,
  没, 没有, 别, 别了, 甭, 免了, 错, 错了, 拒绝, 先不, 先不要, 先不用, 暂时不, 暂时不用, 暂不, 没必要,
  用不着, 都不是, 都不要, 都不对, 都不, "no", "n", 👎, ❌,
]
unsure: [
  不知道, 不晓得, 不清楚, 不太清楚, 不确定, 不太确定, 不一定, 说不准, 说不好, 不好说, 拿不准, 没想好,
  还没想好, 没定, 还没定, 不记得, 记不清, 记不得, 忘了, 忘记了, 想不起来, 也许, 或许, 可能, 大概吧, 好像,
  应该吧, 看情况, 想想, 想一想, 想一下, 我看看, 考虑, 考虑一下, 稍等, 等会, 等会儿, 什么意思, 啥意思,
  没听懂, 没听清, 不明白, 不懂, 是不是, 要不要, 对不对, 吗,
]
# Leaves an optional slot empty.
skip: [跳过, 随便, 随意, 都行, 都可以, 无所谓, 不限, 默认, 你看着办, 你定, 不填, 空着]
# A whole message of these drops what is pending.
cancel: [
  取消, 取消掉, 全部取消, 都取消, 撤销, 撤回, 退出, 停, 停止, 停下, 结束, 终止, 中止, 放弃, 打住, 重来,
  重新来, 重新开始, 不用了, 不要了, 不必了, 不需要了, 不弄了, 不搞了, 不办了, 不做了, 别弄了, 没事了, 算了,
  罢了, 作罢, 拉倒, 再说吧, 回头再说, 以后再说, 下次再说, 改天再说, 改天吧, 下次吧,
]
# These cancel too, and also take back a request that comes before them in the same message.
retraction: [
  还是算了, 那算了, 哎算了, 算了算了, 还是不用了, 还是不要了, 还是别了, 当我没说, 当我没说过, 当我没问,
  就当我没说, 我改主意了, 改主意了, 我反悔了,
]
# Something said before was wrong.
correction: [
  不对, 不是, 错了, 说错了, 搞错了, 弄错了, 记错了, 打错了, 写错了, 看错了, 输错了, 口误, 等等, 等一下,
  等下, 慢着, 哦不, 啊不, 抱歉, 对不起, 其实, 其实是,
]
# A new value or request takes the place of the old one.
change: [
  改, 改成, 改为, 改到, 改在, 改一下, 换, 换成, 换为, 换到, 换个, 换一下, 变成, 修改, 更正, 纠正, 调整为,
  挪到, 推迟到, 提前到, 应该是, 我是说, 我说的是, 我的意思是, 我想说的是, 而是, 还是, 要不, 要不然,
]
# The value after one of these is the one that the user does not want.
rejection: [不是, 不要, 不去, 不到, 不从, 不在, 不是去, 不是从, 不是到, 不是给, 不给, 而不是, 除了, 不用, 别]
# A fragment asks for the last skill again with another value.
fragment: [呢, 那么, 那, 怎么样, 如何, 咋样, 的话, 如果是, 要是, 再看看, 再来]
addition: [还有, 还要, 再加, 再加上, 加上, 另外, 也, 也要]
hesitation: [但, 但是, 不过, 可是, 只是, 除非, 如果, 之前, 先, 晚点, 回头]
filler: [
  嗯, 恩, 呃, 额, 唔, 啊, 哦, 噢, 哎, 唉, 诶, 欸, 哎呀, 哈哈, 呵呵, 这个, 那个, 这个嘛, 那啥, 怎么说呢, 就是,
  亲, 不急, emm, emmm, hmm,
]
# Words that carry an answer and add nothing to it.
carrier: [
  我, 我们, 你, 的, 了, 就, 这, 这样, 它, 个, 在, 从, 到, 去, 给, 把, 用, 为, 选, 选择, 想, 大概, 大约, 左右,
  差不多, 就行, 就好, 好了, 就可以, 即可, 和, 跟, 或, 或者, 都, 很, 太, 那种, 那边,
]

# A request follows one of these, and is not to be dropped in silence.
sequence: [
  然后, 然后再, 接着, 接着再, 接下来, 随后, 紧接着, 顺便, 顺便再, 顺带, 顺手, 另外, 另外再, 此外, 并且,
  同时, 再帮我, 再给我, 再把, 还要, 完了再, 完了以后, 完了之后, 完事后,
]
# These join requests, or only the things that one request is about.
conjunction: [和, 跟, 与, 及, 以及, 还有, 并, 再, 、]
condition: [如果, 要是, 假如, 假设, 万一, 若是, 倘若, 除非, 一旦, 的话]
alternative: [或, 或者, 或是]
contrast: [但是, 不过, 可是, 所以]
# A clause with one of these leans on the clause before it.
anaphor: [它, 它们, 这是, 这样, 怎么回事, 怎么办, 为什么]
request_verb: [
  开, 打开, 开启, 启动, 关, 关掉, 关闭, 关上, 停, 停止, 暂停, 查, 查询, 查看, 查查, 查一下, 看, 看看, 看一下,
  搜, 搜索, 找, 订, 预订, 预定, 预约, 约, 买, 购买, 下单, 定, 设, 设置, 设定, 调, 调到, 调成, 放, 播, 播放,
  听, 来个, 来点, 来杯, 来份, 来首, 来一, 点个, 点份, 点杯, 点一, 叫, 提醒, 通知, 发, 发送, 寄, 送, 打,
  转, 转账, 付, 支付, 交, 缴, 充, 充值, 加, 添加, 记, 删, 删除, 取消, 退, 退订, 改, 修改, 换, 办, 办理,
  申请, 报, 挂, 借, 续, 租, 锁, 解锁, 拉开, 拉上, 导航, 翻译, 计算, 算, 推荐, 告诉, 讲, 读, 写, 做, 弄,
  预热, 打扫, 清扫, 计时, 倒计时, 领, 兑换,
]
# These lead up to a request verb without making the request a question about it.
lead_in: [怎么, 如何, 怎样, 可以, 想, 要, 记得, 只, 就]
question: [吗, 多少, 几点, 几度, 几号, 什么, 怎么样, 咋样, 哪, 哪里, 多久, 会不会, 有没有, 是不是, 要不要]

# These negate the request that they stand before.
negator: [
  别, 别再, 先别, 不要, 不要再, 不用, 不用再, 不必, 不需要, 不需, 无需, 无须, 不想, 不想要, 不想再, 不愿意,
  不许, 不准, 不再, 勿, 请勿, 甭, 莫要, 用不着, 没必要, 没有必要, 不打算, 不希望, 没让你, 没叫你, 不是要,
  不是让你, 禁止,
]
# These do so only as the first words of a clause.
negator_first: [先不, 暂不, 暂时不]
# These do so only right before a request verb.
negator_before_verb: [不]
# Phrases that hold a negator or an undoing verb, and are neither.
not_negation: [
  特别, 别墅, 区别, 别人, 别的, 性别, 级别, 类别, 识别, 告别, 分别, 个别, 送别, 差别, 辨别, 鉴别, 离别, 道别,
  吻别, 永别, 别名, 别处, 别致, 别扭, 别克, 别针, 派别, 国别, 要不要, 用不用, 需不需要, 想不想, 准不准,
  别忘, 别忘了, 不要忘, 不要忘了, 不要忘记, 勿忘, 别让我忘, 不想错过, 不想忘, 不要紧, 不用谢, 不用客气,
  别客气, 不要客气, 不准确, 不准时, 勿扰, 不要钱, 不用钱, 不开心, 不停, 不定期, 不定时, 不算, 不记得,
  开关, 关于, 有关, 相关, 关系, 关注, 关心, 关键, 海关, 机关, 玄关, 网关, 关联, 关税, 关节, 过关, 通关,
  中关村, 关门时间, 停车, 停靠, 经停, 停留, 停电, 停水,
]
undo: [
  取消, 退订, 撤销, 撤回, 撤掉, 撤单, 停止, 停掉, 停了, 停用, 停下, 暂停, 终止, 中止, 结束, 关, 关闭, 关掉,
  关上, 删, 删除, 删掉, 去掉, 移除, 清除, 清空, 解除, 注销, 作废, 退掉, 禁用, 断开, 熄,
]
# After a verb and its object, these undo too. In Chinese, every undoing verb can stand there.
undo_last: []
# Put before one of a skill's own verbs, these make its opposite.
undo_prefix: []

first: [第一, 第1, 头一个, 前者, 前面, 前一个, 上面, "1", 一]
second: [第二, 第2, 中间, "2", 二]
third: [第三, 第3, "3", 三]
last: [最后, 最后一个, 后者, 后面, 后一个, 下面]
