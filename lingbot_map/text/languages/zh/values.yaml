# How Chinese gives numbers, amounts, dates and times. These rules add to the English ones, which
# hold the figures and signs, and use the same kinds. slots/types/grammar.py explains the notation.

numerals:
  digits: >
    零=0 〇=0 ○=0 一=1 幺=1 壹=1 二=2 两=2 贰=2 三=3 叁=3 四=4 肆=4 五=5 伍=5 六=6 陆=6 七=7 柒=7
    八=8 捌=8 九=9 玖=9
  scales: 十=10 拾=10 百=100 佰=100 千=1000 仟=1000 万=10000 亿=100000000 兆=1000000000000
  contractions: {廿: 二十, 卅: 三十}
  vague: 几
  pair: 两
  point: 点
  # Words that end a numeral, though they begin like more of it.
  not_scales: 千克|千米|千瓦|千卡|百分[百点比]|一起|一共|一下|一直|一定|一样

words:
  # What a number measures, and so may have decimals.
  units: >
    度 摄氏度 斤 公斤 克 千克 吨 磅 米 厘米 毫米 千米 公里 里 寸 英寸 尺 升 毫升 平 瓦 千瓦 千卡 倍 元 块 毛 角
    美元 美金 欧 英镑 日元 港币 秒 分钟 小时 个小时 个月 个百分 天 年 岁 折 成 亩 分贝
  # Measure words, and what else a number counts or names.
  counted: >
    个 位 人 名 口 张 份 杯 瓶 桶 箱 盒 包 袋 件 套 双 对 只 条 本 支 根 把 台 部 辆 架 间 层 楼 栋 室 号 次
    遍 趟 回 场 首 集 页 章 节 篇 封 碗 盘 串 片 颗 粒 枚 朵 束 罐 听 卷 组 批 笔 单 档 级 格 星 晚 夜 周 月
    日 点 分 期 股 票 座 桌 门 家 款 种 项 道 顿 餐 轮 局 步 站 路 线 排 列 匹 棵 盏 扇 幅 床 提 打
    大人 小孩 儿童 成人 大 小
  # Particles and words of grammar, before which a number stands by itself.
  followers: 吧 啊 呀 哈 哦 啦 呢 吗 嘛 了 的 就 和 或 到 至 给 左右 以上 以下 以内 好了 谢谢 还是 也行
  # After these, one character is a number.
  lead_ins: 到 至 成 为 是 要 就 选 共 有 按 加 减 乘 除 以 于 和 或 改 调 设 量 数 度 来 买 转 填 写 概 约 那 嗯 给 打
  # A phrase does not end in the first character of these.
  compounds: 天气 天天 天津 天猫 日程 日历 日报 日期 一共 一直 一定 一般 三亚 四川 成都 成功 成人 成员 折叠 时间 时候 时尚 一次 一回 一趟 三次 四次 正在 正好 整理 周年
  roles: 从 自 到 至 在 个 成 ~
  topic_marks: 的
  padding: 吧 啊 呀 哈 哦 啦 呢 嘛 了 的 嗯 呃 就 是 那 好 改 成 到 换 不 对 定 在 要 我 说 谢 大 概 左 右 行

booleans:
  "yes": [是, 是的, 对, 对的, 好, 好的, 行, 可以, 真, 开, 开启, 用, 加, 带, 当然]
  "no": [不, 否, 不是, 假, 关, 关闭, 无, 没, 免了]
  # Answers whatever follows them.
  firm: [是的, 对的, 好的, 当然, 没错]
  # After one of the others, these make the clause a request.
  request: [查, 看, 订, 买, 去, 听, 问, 找, 设, 定个, 放, 播, 调, 改, 换, 取消, 退, 转, 打开, 关掉, 提醒, 个问题]
  wanted: [要, 需要, 有, 加上, 带上, 包含, 含, 开一张, 开一个, 开吧]
  unwanted: [不要, 不需要, 不用, 无需, 不必, 没有, 不带, 不加, 不含, 不开, 别, 用不着, 没必要, 不想]
  negator: [不, 没, 不太, 不怎么, 不是很, 不想, 不用, 别, 不必]
  unsure: [
    要不要, 需不需要, 有没有, 是不是, 用不用, 不知道, 不确定, 不清楚, 不好说, 随便, 都行, 都可以, 无所谓,
    没想好,
  ]
  question: [吗, 什么, 多少, 怎么, 为啥]
  # Read past: particles, and longer words that hold one of the above.
  neutral: [
    我, 那, 就, 那就, 还是, 也, 嗯, 呃, 哦, 啊, 呀, 吧, 的, 了, 啦, 哈, 呢, 主要, 重要, 只要, 要是, 要求, 要不,
    摘要, 所有, 还有, 有点, 有些, 有时, 只有, 特别, 别的, 别人, 分别, 区别, 级别, 不过, 不好意思,
  ]

shown:
  "yes": 是
  "no": 否
  amount: f
  cents: f
  currencies: {
    CNY: "{}元", USD: "{}美元", EUR: "{}欧元", GBP: "{}英镑", JPY: "{}日元", HKD: "{}港元",
    KRW: "{}韩元", TWD: "{}新台币", AUD: "{}澳元", CAD: "{}加元", SGD: "{}新加坡元", THB: "{}泰铢",
  }
  gap: ""
  and_a_half_hours: "{}个半小时"
  days: ["{}天", "{}天"]
  hours: ["{}小时", "{}小时"]
  minutes: ["{}分钟", "{}分钟"]
  seconds: ["{}秒", "{}秒"]
  near_days: {-2: 前天, -1: 昨天, 0: 今天, 1: 明天, 2: 后天}
  months: [1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月]
  weekdays: [周一, 周二, 周三, 周四, 周五, 周六, 周日]
  date: "{month}{day}日"
  short_date: "{month}{day}日"
  with_year: "{1}年{0}"
  range: "{}至{}"
  day_parts: {0: 凌晨, 5: 早上, 9: 上午, 12: 中午, 13: 下午, 18: 晚上}
  midnight_hour: 0
  times:
    0: "{part}{hour}点"
    30: "{part}{hour}点半"
    minute: "{part}{hour}点{minute:02}分"
    second: "{part}{hour}点{minute:02}分{second:02}秒"
  datetime: "{}{}"

rules:
  # Numbers
  SCALE: |
    打 => times=12
    w => times=10000
  FRACTION: |
    NUMERAL:over 分之 NUMERAL
  COMPOUND: |
    NUMERAL 又 FRACTION:plus
    NUMERAL (个|斤|公斤|米|岁|倍|杯|瓶|碗|份|度) 半 => plus=0.5
    半打 => number=6
  NEGATIVE: |
    (负 [的]|零下) AMOUNT => negative=1
  QUANTITY: |
    NUMERAL (块|元|米|度) DECIMALS ?free
    俩 => number=2
    仨 => number=3
    我 (和|跟|加) NUMERAL (个|位) (朋友|同事|同学) => plus=1
    半 (斤|公斤|个|份|杯|瓶|碗|米) => number=0.5
    一 (个|首|条|款|种|家|次|遍) => number=1 weak=1
    一 (个人|个大人|个小孩|个孩子) => number=1
    第 NUMERAL => weak=1
    百分之 NUMBER
    一半 => number=0.5
    SMALL 点五 ?counting => plus=0.5
  MEASURE: |
    NUMERAL 点 DECIMALS (度|斤|公斤|克|吨|米|厘米|公里|升|寸|倍|折|岁)
    NUMERAL 号 (线|楼|门|球|码|台|柜|箱|键|公路|风球|站台|登机口|桌|房|床|位|院|馆|厅|店|车|口|机|电池|窗口|航站楼|选手|球员|文件|字)
    第 NUMERAL [天|周|年|点|个月|号|分钟]
    NUMERAL 点 (建议|意见|要求|原因|问题|积分|内容)
    NUMERAL 年级
    (YEAR|LATE_YEAR) 年 (的|生|出生|属|代)
    NUMERAL 块 (蛋糕|面包|糖|肉|饼|巧克力|电池|手表|屏|砖|披萨|肥皂|香皂|硬盘|豆腐|牛排|石头|布)

  PERCENT: |
    (百|佰) 分之 NUMBER
    负百分之 AMOUNT => negative=1
    百分之百|百分百 => number=100
    千分之 NUMBER => times=0.1
    万分之 NUMBER => times=0.01
    NUMBER [个] 百分点
    NUMERAL 个点
    SMALL (成|折) ?apart => times=10
    SMALL 成 DECIMALS ?free => times=10
    SMALL 成半 => plus=0.5 times=10
    TWO_DIGITS 折
    SMALL DECIMALS 折 => times=10
    一半|对折|半折|半价 => number=50
    半成 => number=5

  # Money
  CURRENCY: |
    (元|块|圆) [钱|整]|[元|块] 人民币 => currency=CNY
    美元|美金|美刀|刀 => currency=USD
    欧元|欧 => currency=EUR
    英镑|镑 => currency=GBP
    日元|日币|日圆 => currency=JPY
    港币|港元|[元|块] 港币 => currency=HKD
    韩元|韩币 => currency=KRW
    [元|块] [新] 台币 => currency=TWD
    澳元|澳币 => currency=AUD
    加元|加币 => currency=CAD
    新加坡元|新币 => currency=SGD
    [瑞士] 法郎 => currency=CHF
    泰铢 => currency=THB
    卢布 => currency=RUB
    卢比 => currency=INR
    (元|块) (美金|美元) => currency=USD
  DIMES: |
    TENTHS (毛|角) [钱]
    TENTHS (毛|角) NUMERAL:cents [分] [钱] ?free
  MONEY: |
    NUMBER (块|元|圆) DIMES => currency=CNY
    NUMBER (块|元) DECIMALS ?free => currency=CNY
    NUMBER (块|元|圆) [零] NUMERAL:cents 分 [钱] => currency=CNY
    NUMBER 块半 => plus=0.5 currency=CNY
    DIMES => currency=CNY
    NUMERAL:cents 分钱 => currency=CNY
    NUMERAL:cents 美分 => currency=USD
    (人民币|¥) NUMBER [元|块] => currency=CNY
    (美元|美金) NUMBER => currency=USD

  # Lengths of time
  UNIT: |
    秒 [钟] => unit=seconds
    分钟 => unit=minutes
    刻钟 => unit=minutes times=15
    [个] (小时|钟头)|个钟 => unit=hours
    天|晚|夜|[个] 晚上|整天 => unit=days
    周|[个] (星期|礼拜) ?apart => unit=weeks
    个月 => unit=months
    个季度 => unit=months times=3
    [个] 工作日 => unit=workdays
    毫秒 => unit=seconds times=0.001
    个自然日 => unit=days
  ONE_LENGTH: |
    NUMERAL ([个] 半 (小时|钟头)|个半钟) => unit=hours plus=0.5
    NUMERAL 个半月 => unit=months plus=0.5
    NUMERAL 个半 (星期|礼拜) => unit=weeks plus=0.5
    NUMERAL UNIT 半 => plus=0.5
    NUMERAL 分半 [钟] => unit=minutes plus=0.5
    半 UNIT => number=0.5
    半月 => number=0.5 unit=months
    俩 UNIT => number=2
    仨 UNIT => number=3
    YEARS 年 => unit=years
    YEARS 年半 => unit=years plus=0.5
    半年 => number=0.5 unit=years
    (全|整) 天 => number=1 unit=days
  YEARS: |
    SMALL|TWO_DIGITS
  LENGTH: |
    ONE_LENGTH (零|又) LENGTH
    NUMERAL:minutes 分 [零] NUMERAL:seconds 秒 [钟]
    NUMERAL:hours [个] (小时|钟头) [零] NUMERAL:minutes 分 [NUMERAL:seconds 秒]
    NUMERAL:hours [个] (小时|钟头) TWO_DIGITS:minutes ?bare
    NUMERAL:days 天 [零] NUMERAL:hours 时 [NUMERAL:minutes 分]
    NUMERAL:days 天 NUMERAL:_ (夜|晚)
  DURATION: |
    NUMERAL:minutes 分 => weak=1
    NUMERAL:days 日 (内|以内|之内|游)
    NUMERAL:days 日 ?whole => weak=1

  # Days
  WEEKDAY_NUMBER: |
    一|1 ?apart => weekday=1
    二|2 => weekday=2
    三|3 ?apart => weekday=3
    四|4 ?apart => weekday=4
    五|5 => weekday=5
    六|6 => weekday=6
    日|天|七|7 ?apart => weekday=7
  WEEKDAY: |
    (周|星期|礼拜) WEEKDAY_NUMBER
  WHICH: |
    这 [一] [个]|本 => number=0
    下 [一] [个] => number=1
    下下 [个] => number=2
    下下下 [个] => number=3
    上 [一] [个] => number=-1
    上上 [个] => number=-2
  WEEK: |
    WHICH:week_shift (周|星期|礼拜)
  NEAR_MONTH: |
    WHICH:month_shift 月 [份]
    当月 => month_shift=0
    次月 => month_shift=1
  NEAR_YEAR: |
    今年|本年 [度] => year_shift=0
    明年|来年|下一年 => year_shift=1
    后年 => year_shift=2
    去年|上一年 => year_shift=-1
    前年 => year_shift=-2
  HAN_YEAR: |
    (YEAR|SHORT_YEAR) 年|NEAR_YEAR
  ANY_MONTH: |
    [HAN_YEAR [的]] (MONTH_NUMBER|NO_MONTH) 月 [份]
    [HAN_YEAR] 元月 => month=1
  HOLIDAY: |
    元旦 [节] => month=1 day=1
    情人节 => month=2 day=14
    [三八] 妇女节 => month=3 day=8
    植树节 => month=3 day=12
    愚人节 => month=4 day=1
    [五一] 劳动节|五一 [节] => month=5 day=1
    [五四] 青年节 => month=5 day=4
    [六一] 儿童节 => month=6 day=1
    教师节 => month=9 day=10
    [十一] 国庆 [节] => month=10 day=1
    万圣节 => month=10 day=31
    双十一|双 11|光棍节 => month=11 day=11
    双十二|双 12 => month=12 day=12
    平安夜 => month=12 day=24
    圣诞 [节] => month=12 day=25
    母亲节 => month=5 weekday=7 nth=2
    父亲节 => month=6 weekday=7 nth=3
    感恩节 => month=11 weekday=4 nth=4
  SLASHED_DAY: |
    MONTH_NUMBER / DAY_NUMBER
  CALENDAR_DAY: |
    ANY_MONTH [的] DAY_NUMBER (日|号)
    ANY_MONTH DAY_NUMBER ?free
    [HAN_YEAR] DOTTED_DAY (日|号)
    [HAN_YEAR] MONTH_NUMBER (/|-) DAY_NUMBER (日|号)
    DIGITAL_DAY (日|号)
    [HAN_YEAR [的]] HOLIDAY
    ANY_MONTH [的] (底|末|月底|最后一天) => day=-1
    ANY_MONTH [的] 第一天 => day=1
    月底|月末 => day=-1 month_shift=0
    NEAR_YEAR [年] 底 => month=12 day=31
    年底 => month=12 day=31 year_shift=0
    ANY_MONTH [的] 第 NUMERAL:nth 个 WEEKDAY
    ANY_MONTH [的] 最后一个 WEEKDAY => nth=-1
    NEAR_YEAR [的] NEAR_MONTH DAY_NUMBER (日|号)
  NEAR_DAY: |
    今天|今日|今儿 [个]|本日 => day_shift=0
    明天|明日|明儿 [个] => day_shift=1
    后天|后日 => day_shift=2
    大后天 => day_shift=3
    大大后天 => day_shift=4
    昨天|昨日|昨儿 [个] => day_shift=-1
    前天|前日 => day_shift=-2
    大前天 => day_shift=-3
    今晚 [上]|今夜 => day_shift=0 day_part=17
    今早 [上]|今晨 => day_shift=0 day_part=0
    明晚 [上] => day_shift=1 day_part=17
    明早 [上]|明晨 => day_shift=1 day_part=0
    昨晚 [上]|昨夜 => day_shift=-1 day_part=17
    前晚 => day_shift=-2 day_part=17
    当天|当日 ?whole => day_shift=0
    次日 ?whole => day_shift=1
  NAMED_DAY: |
    WEEK WEEKDAY_NUMBER
    WEEK 的 WEEKDAY
    DAY_NUMBER (号|日)
    NEAR_DAY WEEKDAY:_
    NEAR_DAY:_ CALENDAR_DAY
    (NEAR_YEAR|NEAR_MONTH|WEEK) [的] NEAR_DAY
    WEEK:_ CALENDAR_DAY
  OFFSET: |
    LENGTH:offset (后|以后|之后|过后)
    [再] 过 LENGTH:offset [后|以后|之后]
    LENGTH:offset (前|以前|之前) => direction=-1
    NUMERAL_MINUTES:offset (后|以后|之后)
  NUMERAL_MINUTES: |
    NUMERAL:minutes 分
    NUMERAL:days 日
  DAY: |
    NAMED_DAY [的] (后|之后|以后) [的] LENGTH:offset
    NAMED_DAY [的] (前|之前) LENGTH:offset => direction=-1
    NAMED_DAY 的 LENGTH:offset (后|之后|以后)
    NAMED_DAY 的 LENGTH:offset (前|之前|以前) => direction=-1
    OFFSET 的今天

  # Times of day
  PART: |
    凌晨|清晨|早上|早晨|一早|大早|一大早|清早|黎明 => part=0
    上午 => part=1
    中午|晌午|正午 => part=10
    下午|午后|傍晚|黄昏 => part=12
    晚上|晚间|夜里|夜间|夜晚 => part=17
    半夜|深夜|午夜 => part=19
  HAN_CLOCK: |
    ANY_HOUR (点|时) [钟|整|正|钟整] ?apart
    ANY_HOUR (点|时) [钟] 半 [钟] => minute=30
    ANY_HOUR (点|时) [过|零] MINUTE 分 [钟] [[零] NUMERAL:second 秒]
    ANY_HOUR 点 [过] TWO_DIGITS:minute ?free
    ANY_HOUR 点 [过] (一|1) 刻 [钟] => minute=15
    ANY_HOUR 点 (三|3) 刻 [钟] => minute=45
    差 MINUTE 分 [钟] [到] HOUR 点 [钟] => before=1
    HOUR 点差 MINUTE [分|分钟] => before=1
    差一刻 [钟] [到] HOUR 点|HOUR 点差一刻 => minute=15 before=1
    HOUR 点 SMALL:minute ?last
  HALF_CLOCK: |
    HAN_CLOCK
  # From four o'clock on: 晚一点 is "a little later".
  LATE_CLOCK: |
    HALF_CLOCK
  CLOCK: |
    PART (的|的时候|大概|大约|差不多|在) HALF_CLOCK
    早 LATE_CLOCK => part=0
    晚 LATE_CLOCK => part=17
    正午 => hour=12 exact=1
    午夜 => hour=24
    北京时间 [PART] HALF_CLOCK => zone=Asia/Shanghai
    CLOCK [的] (前|之前|提前) LENGTH:offset => direction=-1
    CLOCK [的] (后|之后) LENGTH:offset
  DAY_AND_PART: |
    DAY (的|那天) PART
  MOMENT: |
    DAY_AND_PART (的|那天|在) CLOCK
    北京时间 DAY_AND_PART CLOCK => zone=Asia/Shanghai
    现在|马上|立刻|立即|此刻|这会儿 => now=1 weak=1
    PART => weak=1
    (个|到|在|成) HAN_CLOCK ?last
    DAY [的] (这个时候|这时候|这个时间|这个点|同一时间|同样的时间|老时间) => now=1
  NUMBERED: |
    ANY_MONTH|WEEKDAY|WEEK [WEEKDAY_NUMBER]|YEAR 年
    NEAR_DAY CLOCK
    DAY_NUMBER (号|日) ?last
  UNKNOWN_DAY: |
    (农历|阴历|旧历) [HAN_YEAR] [闰] (NUMERAL:_|正|腊|冬) 月 [初] [NUMERAL:_] [日|号]
    (正月|腊月|大年) [初] HAN_RUN|MONTH_NUMBER:_ 月初 HAN_RUN
    春节|除夕|元宵节|清明节|端午 [节]|七夕|中秋 [节]|重阳节|冬至|过年|生日那天
    过几天|几天后|改天|哪天|某天|月初|月中
  SOME_DAY: |
    周末|ANY_MONTH
  HINT: |
    起床|起来|叫醒|喊醒|早饭|早餐|早点铺|晨跑|晨练|早会|晨会|早自习|上班|上学|日出 => hint=4
    午饭|午餐|中饭|午休|午睡|午觉 => hint=9
    下午茶|放学 => hint=13
    晚饭|晚餐|晚宴|晚会|下班|晚自习|日落 => hint=16
    睡觉|夜宵|宵夜|上床 => hint=19

  # Ranges of days
  QUARTER: |
    [第] (一|1) [个] 季度 => month=1
    [第] (二|2) 季度 => month=4
    [第] (三|3) 季度 => month=7
    [第] (四|4) 季度 => month=10
  STRETCH: |
    WHICH:week_shift [周|星期|礼拜] [的] 周末|WEEK 末 => stretch=week first=6
    周末 => stretch=week first=6
    YEAR 年 [度|全年]|NEAR_YEAR 全年 => stretch=year
    WHICH:month_shift (季度|季) => stretch=quarter
    HAN_YEAR [的] QUARTER => stretch=quarter
    HAN_YEAR [的] 上半年 => stretch=half month=1
    HAN_YEAR [的] 下半年 => stretch=half month=7
    上半年 => stretch=half month=1
    下半年 => stretch=half month=7
    ANY_MONTH 上旬 => stretch=month last=10
    ANY_MONTH 中旬 => stretch=month first=11 last=20
    ANY_MONTH 下旬 => stretch=month first=21
    ANY_MONTH [的] 第一周 => stretch=month last=7
    ANY_MONTH [的] 上半月 => stretch=month last=15
    ANY_MONTH [的] 下半月 => stretch=month first=16
  EDGE: |
    现在|今|目前 => day_shift=0
  THROUGH: |
    [开始|起|一直|直] (到|至)
  MONTH_ALONE: |
    [HAN_YEAR] MONTH_NUMBER => stretch=month
  PERIOD: |
    MONTH_ALONE:start THROUGH WHOLE_MONTH:end
    STRETCH:start (和|与|跟) STRETCH:end 之间
    STRETCH:start (以来|到现在|至今) => open=1 seek=past
    (最近|近|过去|前) [的|这] LENGTH:length|这 LENGTH:length => direction=-1
    (未来|接下来|今后|往后|之后|后) [的] LENGTH:length
    LENGTH:length (内|以内|之内)
    (最近|近|过去) NUMERAL_MINUTES:length => direction=-1
    NAMED_DAY:start ((起|开始) [的]|[起|开始] (住|请|休|请假|休假|租)) LENGTH:length
    SHORT_DAY:start [天] SHORT_DAY:end [两] 天
    (截止 [到]|截至|延长到|一直到|直到) STRETCH:end => only=end
    [到] STRETCH:end (结束|为止|截止) => only=end
    STRETCH:start (开始|起) => only=start
    NAMED_DAY:start (和|跟|、) NAMED_DAY:end => two_days=1
  OPEN_PERIOD: |
    STRETCH (以后|之后|以前|之前|前后)|HOLIDAY (期间|假期|放假|长假)
  SHORT_DAY: |
    昨 => day_shift=-1
    今 => day_shift=0
    明 => day_shift=1
    后 => day_shift=2
  WHOLE_MONTH: |
    MONTH_NUMBER 月 [份] => stretch=month

  # No values
  VAGUE: |
    NUMERAL 多 [HAN_RUN]|NUMERAL 来 (个|块|天|分钟)|数 HAN_RUN
    NUMERAL (到|至|~) NUMERAL UNIT
    (WEEK|NEAR_MONTH|NEAR_YEAR|NAMED_DAY) 的 NAMED_DAY
    ANY_HOUR 点 (多|几|十几|二十几|来钟)
  IDIOM: |
    一 (下|起|些|点|点点|点儿|样|直|定|般|切|共|边|旦|会|会儿|向|再|律|致|同|齐|块儿|眼|生|辈子|路|带|度|时)
    一 (个个|天到晚|大早|大堆|小会|口气|把手|家人|家子|回事|手|流|心|阵|番|连|并|模一样|清二楚|干二净|对一|行人)
    一块 (去|吃|玩|走|来|看|住)|(早|晚|快|慢|大|小|多|少|高|低|好|有|差|亮|暗|轻) 一点 [点|儿]
    (万|唯|统|同|专|单|逐|之|不|初|高|其|每|另|哪|任|某|划|归|如) 一 ?free
    (每|另|哪|任何|某|这|那|上|下|前|后|同|最后|换) 一 (个|首|条|张|次|页|集|位|家|份|种|件|款|台|部|本)
    (看|试|想|查|等|听|说|问|找|算|走|聊|搜|扫|摇|比) 一 (看|试|想|查|等|听|说|问|找|算|走|聊|搜|扫|摇|比)
    十分|十足|十全十美|十万火急|十字|万分|万一|千万|万万|百分百|百般|一五一十|三心二意|乱七八糟|七上八下
    五花八门|四面八方|三番五次|一心一意|千方百计|独一无二|数一数二|接二连三|不三不四|九牛一毛|一举两得
    三言两语|五颜六色|七嘴八舌|一石二鸟|二话不说|说一不二|丢三落四|朝九晚五|三天两头|一年到头|万无一失
    二手|二维码|三明治|三文鱼|四季豆|五花肉|八宝粥|八角|五星红旗|三轮车|四周|四处|两边|两口子|零食|零钱|零件
    三亚|三门峡|四平|六盘水|九台|五台山|五道口|三里屯|五棵松|十三陵|八里庄|六里桥|十里堡|八大处|三元桥|三元里
    七里香|三国|三星|九阳|五粮液|五月天|十三香|三只松鼠|七天酒店|一号店|一点点|一加|三六零|六个核桃|八达岭
    张三|李四|王五|赵六|(初|高|大|老) (二|三|四) ?free
    (早上|上午|中午|下午|晚上) 好 ?bare
    下午茶|今日头条|明日之 (子|后)|明日方舟
    以后|然后|最后|随后|今后|之后|目前|之前|以前|提前|当前|说明|证明|聪明|如今
    这两天|这些天|这几天
    一日三餐|一日千里|一日游|一时半会|一成不变|一波三折|一目十行|三头六臂|一日之计|一年一度|一天天
    两点之间|三点一线|两点一线|一分为二|十拿九稳|三顾茅庐|两面三刀|一本正经|一帆风顺|五体投地|一言为定
    大半天|好半天|老半天|有 [一] 个问题|问一个
