# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, max_attempts: 3, fallback: nodes.help, words: {cancel: [撤了撤了]}}
namespaces:
  pay: {fallback: nodes.pay_help}
  ride: {fallback: nodes.ride_help}
  food: {}
entities:
  payee: {values: {张伟: [老张], 刘芳: [芳姐], 妈妈: [我妈, 老妈], 房东: []}}
  place: {values: {公司: [单位], 虹桥机场: [], 火车站: [高铁站], 人民广场: [], 万达广场: [万达]}, open: true}
  dish: {values: {黄焖鸡: [], 酸辣粉: [], 奶茶: [], 小笼包: [小笼], 炒饭: [蛋炒饭]}}
  bill: {values: {电费: [], 水费: [], 燃气费: [煤气费]}}
  phone: {pattern: '1[0-9]{10}'}
  code: {pattern: '[0-9]{6}'}
nodes:
  help: {text: 我可以帮你付款、打车、点外卖。}
  pay_help: {text: 我可以转账、缴费、查账单。}
  ride_help: {text: 我可以叫车、估价、联系司机。}
  not_sent: {text: 钱没有转出。}
  no_loan: {text: 暂不提供贷款。, examples: [我要贷款, 能借点钱吗, 申请一笔贷款, 贷款额度有多少]}
skills:
  balance: {namespace: pay, title: 零钱余额, description: 查看钱包里还有多少钱, aliases: [余额, 查余额], examples: [钱包里还有多少钱, 看看我的零钱, 账户还剩多少, 我的余额是多少]}
  transfer:
    namespace: pay
    title: 转账
    description: 给联系人转钱
    aliases: [转账, 转钱]
    examples: ["给[张伟](payee)转[200元](amount)", "转[五十块](amount)给[刘芳](payee)", "打[1000](amount)给[房东](payee)", "给[妈妈](payee)转点钱", "给[刘芳](payee)转[30元](amount)，备注[饭钱](note)"]
    slots:
      payee: {type: payee, required: true, ask_text: 转给谁？}
      amount: {type: money, required: true, min: 0.01, max: 20000, ask_text: [转多少？, 请说两万以内的金额。, 只说数字就行。]}
      note: {type: string}
    confirm_text: "给{payee}转{amount}，确认吗？"
    fallback: nodes.not_sent
  pay_code: {namespace: pay, title: 付款码, description: 出示付款二维码给商家扫, aliases: [付款码, 打开付款码], positive_keywords: [付款码]}
  statement:
    namespace: pay
    title: 账单
    aliases: [账单, 查账单]
    negative_keywords: [信用卡]
    repeatable: true
    examples: ["[上个月](period)的账单", "[这周](period)花了多少钱", "查一下[本月](period)的支出", "看看[上周](period)的流水"]
    slots: {period: {type: date_range, prefer: past, required: true, ask_text: 查哪段时间？}}
  statement_export:
    namespace: pay
    title: 导出账单
    after: [statement]
    aliases: [导出, 发我邮箱]
    slots: {period: {type: date_range}}
  recharge:
    namespace: pay
    title: 话费充值
    aliases: [充话费]
    positive_keywords: [话费]
    examples: ["给[13800138000](phone)充[50元](amount)话费", "充[一百块](amount)话费", 手机欠费了充点钱]
    slots:
      phone: {type: phone, required: true, ask_text: 充哪个号码？}
      amount: {type: money, required: true, ask_text: 充多少？}
  utility:
    namespace: pay
    title: 生活缴费
    aliases: [生活缴费, 缴费]
    examples: ["交[电费](bill)", "把[水费](bill)缴了", "帮我交一下[燃气费](bill)"]
    slots: {bill: {type: bill, required: true, ask_text: 缴哪一项？}}
  autopay_on:
    namespace: pay
    title: 免密支付
    aliases: [免密支付, 开通免密支付]
    block_prefixes: [解约, 我受够了]
    negated: autopay_off
    examples: [帮我开启免密支付, 以后付款用免密, 把小额免密打开]
    confirm_text: 确认开通免密支付吗？
  autopay_off: {namespace: pay, title: 关闭免密支付, aliases: [关闭免密支付]}
  withdraw:
    namespace: pay
    title: 提现
    aliases: [提现]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [把零钱提到银行卡, 我想把钱提现到卡里, 零钱全部提出来]
    slots: {code: {type: code, required: true, sensitive: true, ask_text: 请输入验证码。}}
  auto_save:
    namespace: pay
    title: 自动攒钱
    aliases: [自动攒钱]
    examples: ["每笔收入攒[10%](share)", "工资的[百分之二十](share)自动存起来", "攒钱比例设为[5%](share)"]
    slots: {share: {type: percent, required: true, min: 0, max: 80, ask_text: 攒多大比例？}}
  ride_now:
    namespace: ride
    title: 打车
    description: 马上叫一辆车
    aliases: [打车, 叫车]
    examples: ["从[公司](origin)打车去[火车站](destination)", "叫辆车到[万达](destination)", "我在[人民广场](origin)，要打车去[公司](destination)", 帮我叫个出租车]
    slots:
      origin: {type: place, required: true, ask_text: 在哪上车？}
      destination: {type: place, required: true, ask_text: 去哪里？}
      pool: {type: boolean, required: true, ask_text: 接受拼车吗？}
  airport:
    namespace: ride
    title: 送机
    aliases: [预约送机, 送机]
    examples: ["预约[明天早上六点](when)送机", "[周五下午三点](when)送机，[两](people)个人", 约一辆送机的车]
    slots:
      when: {type: datetime, required: true, ask_text: 什么时候出发？}
      people: {type: integer, required: true, min: 1, max: 6, ask_text: 几位乘客？}
  fare:
    namespace: ride
    title: 车费估价
    aliases: [估价]
    repeatable: true
    examples: ["去[火车站](destination)车费多少", "到[万达](destination)大概要多少钱", "估一下去[公司](destination)的车费"]
    slots: {destination: {type: place, required: true, ask_text: 到哪里？}}
  charter:
    namespace: ride
    title: 包车
    aliases: [包车]
    examples: ["包车[四小时](duration)", "我要包[两天](duration)的车", "包一辆车用[三个小时](duration)"]
    slots: {duration: {type: duration, required: true, ask_text: 包多久？}}
  tell_driver:
    namespace: ride
    title: 给司机留言
    aliases: [给司机留言]
    examples: ["告诉司机[我在北门](text)", "跟司机说[我马上到](text)", "给司机留言[稍等两分钟](text)"]
    slots: {text: {type: string, required: true, ask_text: 要说什么？}}
  ride_cancel: {namespace: ride, title: 取消行程, aliases: [取消行程], examples: [把叫的车取消掉, 取消这趟车, 撤销我的行程], confirm_text: 确定取消行程吗？}
  ride_history:
    namespace: ride
    title: 行程记录
    aliases: [行程记录]
    examples: ["查[昨天](date)的行程记录", "[周一](date)我坐过哪些车", "[5月3号](date)的乘车记录"]
    slots: {date: {type: date, prefer: past, required: true, ask_text: 哪一天的？}}
  ride_status: {namespace: ride, title: 司机位置, aliases: [到哪了, 司机位置], examples: [司机还有多久到, 师傅开到哪里了, 我叫的车在哪]}
  food_status: {namespace: food, title: 外卖进度, aliases: [到哪了, 外卖进度], examples: [外卖还有多久送到, 骑手到哪里了, 我的餐送出来了吗]}
  food_order:
    namespace: food
    title: 点外卖
    aliases: [点外卖, 叫外卖]
    examples: ["点一份[黄焖鸡](dishes)", "来份[炒饭](dishes)和[奶茶](dishes)", "外卖点个[酸辣粉](dishes)，[中午十二点](time)送到", "我想吃[小笼包](dishes)"]
    slots:
      dishes: {type: dish, required: true, multiple: true, ask_text: 想吃什么？}
      time: {type: time}
  rate:
    namespace: food
    title: 评分
    aliases: [评分]
    examples: ["给商家打[4.5](score)分", "这单评[五](score)分", "这家店我给[3](score)分"]
    slots: {score: {type: number, required: true, min: 0, max: 5, ask_text: 打几分？}}
  coupons: {namespace: food, title: 优惠券, description: 查看可以用的优惠券, aliases: [优惠券, 查优惠券], positive_keywords: [优惠券]}
