# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, max_attempts: 3, fallback: nodes.help}
namespaces:
  mobile: {fallback: nodes.mobile_help}
  utility: {fallback: nodes.utility_help}
  broadband: {}
entities:
  phone: {pattern: '1[3-9][0-9]{9}'}
  account: {pattern: '[0-9]{8}'}
  pin: {pattern: '[0-9]{6}'}
  fee:
    values:
      电费: []
      水费: [自来水费]
      燃气费: [煤气费, 天然气费]
  plan:
    values:
      畅享套餐: [畅享]
      青春卡: [学生卡]
      全家享: [家庭套餐]
  country:
    values:
      日本: []
      泰国: []
      韩国: []
      新加坡: [狮城]
      不丹: []
  district:
    values:
      朝阳区: [朝阳]
      海淀区: [海淀]
      丰台区: [丰台]
      通州区: [通州]
    open: true
nodes:
  help: {text: 我可以办理手机、宽带和生活缴费业务。}
  mobile_help: {text: 我可以查话费、充值、换套餐。}
  utility_help: {text: 我可以缴水电燃气费。}
  not_paid: {text: 本次没有充值，请到营业厅办理。}
  no_port:
    text: 携号转网请到营业厅办理。
    examples: [我要携号转网, 转到别的运营商, 怎么办转网, 带号转去其他网, 申请转网授权码]
skills:
  balance:
    namespace: mobile
    title: 话费余额
    description: 查询手机还剩多少话费
    aliases: [余额, 查话费, 话费余额]
    handler: mobile.balance
    examples: [我还有多少话费, 手机里还剩多少钱, 看看话费够不够, 我欠费了吗, 查一下话费余额]
    priority: 1
  data_left:
    namespace: mobile
    title: 剩余流量
    description: 查询套餐内还剩多少流量
    aliases: [查流量, 剩余流量]
    handler: mobile.data_left
    positive_keywords: [流量]
    examples: [流量还剩多少, 我还有几个G, 流量用完了没有, 看看流量用了多少, 流量够不够用]
  topup:
    namespace: mobile
    title: 话费充值
    description: 给手机号充话费
    aliases: [充话费, 充值]
    handler: mobile.topup
    positive_keywords: [充值]
    examples: ['给[13800138000](phone)充[50元](amount)', '充[一百块](amount)话费', '帮[13911112222](phone)交[30块](amount)话费', 手机没钱了充点话费, '往[15012345678](phone)里充[200](amount)']
    slots:
      phone: {type: phone, required: true, ask_text: 给哪个号码充？}
      amount:
        type: money
        min: 10
        max: 1000
        required: true
        ask_text: [充多少？, 请说10到1000元之间的金额。]
    confirm_text: 给{phone}充值{amount}，对吗？
    fallback: nodes.not_paid
  data_buy:
    namespace: mobile
    title: 流量包
    description: 购买流量加油包
    aliases: [买流量, 买流量包]
    handler: mobile.data_buy
    positive_keywords: [流量包, 加油包]
    examples: ['买[5](gb)个G的流量', '来个[10](gb)G流量包', '加[1.5](gb)G流量', '订购[三](gb)G加油包', 我想加点流量]
    slots:
      gb: {type: number, min: 0.5, max: 50, required: true, ask_text: 要几个G？}
  bill:
    namespace: mobile
    title: 手机账单
    description: 查询一段时间的手机消费账单
    aliases: [账单, 查账单, 手机账单]
    handler: mobile.bill
    positive_keywords: [账单]
    examples: ['查[上个月](period)的账单', '[这个月](period)手机花了多少钱', '[十月](period)的账单给我看看', '[去年](period)的话费账单', 看一下消费账单]
    slots:
      period: {type: date_range, prefer: past, required: true, ask_text: 查哪段时间的？}
    repeatable: true
  bill_detail:
    namespace: mobile
    title: 账单明细
    description: 展开刚查过的账单
    aliases: [展开看看, 逐项列出]
    handler: mobile.bill_detail
    slots:
      period: {type: date_range}
    after: [bill]
  plan_change:
    namespace: mobile
    title: 换套餐
    description: 更换手机资费套餐
    aliases: [换套餐, 变更套餐]
    handler: mobile.plan_change
    positive_keywords: [套餐]
    examples: ['我要换[畅享套餐](plan)', '套餐转成[青春卡](plan)', '给我办[全家享](plan)', 想换个便宜的套餐, '把套餐变更为[全家享](plan)']
    slots:
      plan: {type: plan, required: true, ask_text: 换哪个套餐？}
    confirm_text: 确定换成{plan}吗？
  youth_info:
    namespace: mobile
    title: 青春卡介绍
    description: 介绍青春卡的资费
    aliases: [青春卡, 青春卡介绍]
    handler: mobile.youth_info
  roam_on:
    namespace: mobile
    title: 开通漫游
    description: 开通国际漫游
    aliases: [国际漫游, 开通漫游, 开通国际漫游]
    handler: mobile.roam_on
    positive_keywords: [漫游]
    examples: ['开通[日本](countries)的漫游', '我要去[泰国](countries)和[韩国](countries)，开一下漫游', 出国要用手机, '办个[新加坡](countries)漫游', 把国际漫游打开]
    slots:
      countries: {type: country, multiple: true, required: true, ask_text: 去哪些国家？}
    negated: roam_off
    block_prefixes: [停用漫游]
  roam_off:
    namespace: mobile
    title: 关闭漫游
    description: 关闭国际漫游
    aliases: [关闭漫游, 关闭国际漫游]
    handler: mobile.roam_off
    examples: [把漫游关了, 回国了关掉漫游, 取消国际漫游, 漫游停掉, 退订漫游]
  ringtone:
    namespace: mobile
    title: 彩铃
    description: 开通彩铃业务
    aliases: [彩铃, 开通彩铃]
    handler: mobile.ringtone
    positive_keywords: [彩铃]
  volte:
    namespace: mobile
    title: 高清通话
    description: 开通VoLTE高清语音通话
    aliases: [开通volte, 高清通話]
    handler: mobile.volte
    positive_keywords: [volte]
  lost:
    namespace: mobile
    title: 挂失
    description: 手机卡丢失后挂失
    aliases: [挂失, 手机卡挂失]
    handler: mobile.lost
    positive_keywords: [挂失]
    examples: [我的手机丢了, 手机被偷了帮我停卡, 把我的号挂失, SIM卡找不到了, 卡丢了要挂失]
    slots:
      pin: {type: pin, sensitive: true, required: true, ask_text: 请输入六位服务密码。}
    negative_keywords: [解除, 解挂]
    thresholds: {execute: 1.0, confirm: 0.5}
  data_alert:
    namespace: mobile
    title: 流量预警
    description: 流量用到一定比例时通知
    aliases: [流量预警]
    handler: mobile.data_alert
    positive_keywords: [预警]
    examples: ['流量用到[80%](share)通知我', '流量预警设为[百分之九十](share)', '用掉[70%](share)流量就预警', '预警线调到[50%](share)', 设个流量预警]
    slots:
      share: {type: percent, min: 0, max: 100, required: true, ask_text: 用到百分之多少时通知？}
  dnd:
    namespace: mobile
    title: 免打扰
    description: 一段时间内拦截所有来电
    aliases: [免打扰, 开免打扰]
    handler: mobile.dnd
    positive_keywords: [免打扰]
    examples: ['免打扰[两小时](length)', '开[三十分钟](length)免打扰', '拦截来电[一天](length)', '免打扰开[一个小时](length)', 把免打扰打开]
    slots:
      length: {type: duration, required: true, ask_text: 开多久？}
  callback:
    namespace: mobile
    title: 客服回电
    description: 预约人工客服回电
    aliases: [客服回电, 预约回电]
    handler: mobile.callback
    positive_keywords: [回电]
    examples: ['让客服[明天上午十点](when)给我回电', '[周五下午三点](when)回电话给我', 约个客服回电, '请客服[今晚八点](when)联系我', 叫人工给我打过来]
    slots:
      when: {type: datetime, required: true, ask_text: 什么时候回电？}
  complain:
    namespace: mobile
    title: 投诉
    description: 提交投诉意见
    aliases: [投诉, 我要投诉]
    handler: mobile.complain
    positive_keywords: [投诉]
    examples: ['我要投诉[信号太差](content)', '投诉[营业厅态度不好](content)', '帮我投诉一下[乱扣费](content)', '提交投诉：[骚扰短信太多](content)', 我有意见要反映]
    slots:
      content: {type: string, required: true, ask_text: 要投诉什么？}
  util_pay:
    namespace: utility
    title: 生活缴费
    description: 缴纳水费电费燃气费
    aliases: [生活缴费]
    handler: utility.util_pay
    positive_keywords: [缴费]
    examples: ['交[电费](fee)', '缴[100元](amount)[水费](fee)', '给户号[12345678](account)交[200块](amount)[燃气费](fee)', '我要缴[水费](fee)', '[电费](fee)交[五十块](amount)']
    slots:
      fee: {type: fee, required: true, ask_text: 交哪种费用？}
      account: {type: account, required: true, ask_text: 户号是多少？}
      amount: {type: money, min: 1, max: 5000, required: true, ask_text: 交多少？}
  meter:
    namespace: utility
    title: 电表余额
    description: 查询电表里还剩多少电
    aliases: [余额, 电表余额]
    handler: utility.meter
    positive_keywords: [电表]
  outage:
    namespace: utility
    title: 停电通知
    description: 查询某个区的停电计划
    aliases: [查停电, 停电通知]
    handler: utility.outage
    positive_keywords: [停电]
    examples: ['[海淀](district)[明天](date)停电吗', '查一下[朝阳区](district)的停电计划', '[周六](date)[丰台](district)会不会停电', '[通州](district)有没有停电检修', 我们这儿什么时候停电]
    slots:
      district: {type: district, required: true, ask_text: 哪个区？}
      date: {type: date, default: 今天}
    repeatable: true
  gas_repair:
    namespace: utility
    title: 燃气维修
    description: 燃气灶或管道故障报修
    aliases: [报修, 燃气报修]
    handler: utility.gas_repair
    positive_keywords: [燃气灶]
  net_repair:
    namespace: broadband
    title: 宽带维修
    description: 宽带断网故障报修
    aliases: [报修, 宽带报修]
    handler: broadband.net_repair
    positive_keywords: [断网]
    examples: [家里宽带连不上, 网断了, 路由器亮红灯上不了网, 宽带坏了找人来修, 家里没网了]
  install:
    namespace: broadband
    title: 装宽带
    description: 预约上门安装宽带
    aliases: [装宽带, 新装宽带]
    handler: broadband.install
    positive_keywords: [安装]
    examples: ['约[周六](date)装宽带', '[明天](date)[上午九点](time)来装宽带', 新家要拉网线, 我想办一条宽带, 安排师傅上门安装宽带]
    slots:
      date: {type: date, required: true, ask_text: 哪天上门？}
      time: {type: time, min: '08:00', max: '19:00', required: true, ask_text: 几点？}
      tv: {type: boolean, required: true, ask_text: 要加装电视盒子吗？}
      rooms: {type: integer, min: 0, max: 6, required: true, ask_text: 加几个子路由？}
