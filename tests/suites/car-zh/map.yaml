# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, max_attempts: 2, fallback: nodes.help}
namespaces:
  cabin: {fallback: nodes.cabin_help}
  trip: {fallback: nodes.trip_help}
  media: {}
  service: {}
entities:
  place:
    values:
      公司: [单位]
      虹桥机场: []
      浦东机场: []
      外滩: []
      迪士尼: [迪士尼乐园]
      五角场: []
      静安寺: []
    open: true
  contact:
    values:
      妈妈: [老妈, 我妈]
      张伟: [老张]
      李娜: []
      王经理: []
  seat:
    values:
      主驾: [驾驶位]
      副驾: [副驾驶]
      后排: [后座]
  ticket: {pattern: '[0-9]{6}'}
nodes:
  help: {text: 我可以导航、控制车辆、打电话。}
  cabin_help: {text: 我可以控制车窗、座椅和温度。}
  trip_help: {text: 我可以导航、查路况。}
  unpaid: {text: 没有扣款，请到出口缴费。}
  no_drive:
    text: 本车不支持自动驾驶。
    examples: [开启自动驾驶, 你来替我开车, 自动泊车, 让车自己开, 进入无人驾驶]
skills:
  window_open:
    namespace: cabin
    title: 开车窗
    description: 降下车窗通风
    aliases: [开车窗, 打开车窗]
    handler: cabin.window_open
    positive_keywords: [车窗]
    examples: [把车窗降下来, 窗户打开透透气, 车窗摇下来, 把窗子开开, 开一下窗]
  window_close:
    namespace: cabin
    title: 关车窗
    description: 升起并关好车窗
    aliases: [关车窗, 关闭车窗]
    handler: cabin.window_close
    positive_keywords: [车窗]
    examples: [把车窗升上去, 窗户关严, 车窗摇上来, 把窗子关上, 关一下窗]
  trunk_open:
    namespace: cabin
    title: 后备箱
    description: 打开后备箱尾门，取放行李
    aliases: [开后备箱, 打开后备箱]
    handler: cabin.trunk_open
    positive_keywords: [后备箱, 尾门]
  seat_heat:
    namespace: cabin
    title: 座椅加热
    description: 打开座椅加热
    aliases: [座椅加热, 打开座椅加热]
    handler: cabin.seat_heat
    examples: ['给[主驾](seat)座椅加热', '[副驾](seat)座椅加热打开', 座位太凉了, '把[后排](seat)的座椅热一热', 开一下座椅加热]
    slots:
      seat: {type: seat, default: 主驾}
    negated: seat_heat_off
    block_prefixes: [别再加热]
  seat_heat_off:
    namespace: cabin
    title: 关闭座椅加热
    description: 停止座椅加热
    aliases: [关闭座椅加热, 关掉座椅加热]
    handler: cabin.seat_heat_off
  temp_set:
    namespace: cabin
    title: 车内温度
    description: 设定车内空调的温度
    aliases: [调温度, 设置温度]
    handler: cabin.temp_set
    positive_keywords: [温度]
    examples: ['温度调到[22](degrees)度', '车里设成[24.5](degrees)度', '空调打到[二十六](degrees)度', '把温度定在[20](degrees)度', 给我调一下车内温度]
    slots:
      degrees:
        type: number
        min: 16
        max: 32
        required: true
        ask_text: [要多少度？, 请说16到32之间的温度。]
    repeatable: true
  fan_set:
    namespace: cabin
    title: 风量
    description: 设定出风的档位
    aliases: [调风量]
    handler: cabin.fan_set
    positive_keywords: [风量, 风速]
    examples: ['风量调到[3](level)档', '风速[二](level)档', '风开到[五](level)档', '把风量设为[1](level)', 调一下风速]
    slots:
      level: {type: integer, min: 0, max: 7, required: true, ask_text: 风量几档？}
  light_set:
    namespace: cabin
    title: 氛围灯亮度
    description: 调节氛围灯的亮度
    aliases: [调亮度, 氛围灯亮度]
    handler: cabin.light_set
    positive_keywords: [氛围灯]
  screen_set:
    namespace: media
    title: 屏幕亮度
    description: 调节中控屏幕的亮度
    aliases: [调亮度, 屏幕亮度]
    handler: media.screen_set
    positive_keywords: [屏幕]
  radio:
    namespace: media
    title: 收音机
    description: 收听FM电台广播
    aliases: [打开FM, 听广播, 收音機]
    handler: media.radio
    positive_keywords: [电台, 广播]
  call:
    namespace: media
    title: 打电话
    description: 给联系人拨打电话
    aliases: [打电话, 拨电话]
    handler: media.call
    positive_keywords: [电话]
    examples: ['打电话给[妈妈](who)', '给[张伟](who)打个电话', '呼叫[李娜](who)', '拨通[王经理](who)的手机', '我要跟[李娜](who)通话']
    slots:
      who: {type: contact, required: true, ask_text: 打给谁？}
  sms:
    namespace: media
    title: 发短信
    description: 给联系人发一条短信
    aliases: [发短信, 发消息]
    handler: media.sms
    positive_keywords: [短信]
    examples: ['给[张伟](who)发短信说[我快到了](body)', '发消息告诉[妈妈](who)[晚上回家吃饭](body)', '给[李娜](who)发条短信', '发短信给[王经理](who)说[路上堵车](body)', '给[妈妈](who)发短信说“[到楼下了](body)”']
    slots:
      who: {type: contact, required: true, ask_text: 发给谁？}
      body: {type: string, required: true, ask_text: 内容是什么？}
  navigate:
    namespace: trip
    title: 导航
    description: 规划路线并导航到目的地
    aliases: [导航, 开始导航]
    handler: trip.navigate
    positive_keywords: [导航]
    examples: ['导航去[公司](dest)', '带我去[外滩](dest)', '去[虹桥机场](dest)怎么走', '我要开到[迪士尼](dest)', '规划一条到[静安寺](dest)的路线']
    slots:
      dest: {type: place, required: true, ask_text: 要去哪里？}
    negative_keywords: [升级]
  traffic:
    namespace: trip
    title: 路况
    description: 查询某地的道路是否拥堵
    aliases: [路况, 查路况]
    handler: trip.traffic
    positive_keywords: [堵车, 拥堵]
    examples: ['[外滩](place)堵不堵', '查一下[五角场](place)的路况', '[明天](date)[虹桥机场](place)附近堵车吗', '[静安寺](place)那边好走吗', 前面拥堵吗]
    slots:
      place: {type: place, required: true, ask_text: 查哪里的路况？}
      date: {type: date, default: 今天}
    repeatable: true
  detour:
    namespace: trip
    title: 绕行方案
    description: 给刚查过的拥堵路段找绕行方案
    aliases: [怎么绕, 绕行方案]
    handler: trip.detour
    slots:
      place: {type: place}
    after: [traffic]
  park_guide:
    namespace: trip
    title: 乐园介绍
    description: 介绍迪士尼乐园的开放时间和门票
    aliases: [迪士尼, 乐园介绍]
    handler: trip.park_guide
    positive_keywords: [门票]
  chauffeur:
    namespace: trip
    title: 代驾
    description: 预约代驾司机
    aliases: [叫代驾, 约代驾]
    handler: trip.chauffeur
    positive_keywords: [代驾]
    examples: ['叫个代驾从[外滩](origin)到[公司](dest)', '约[明天晚上九点](when)的代驾', '找代驾送我去[五角场](dest)', '从[静安寺](origin)出发叫代驾', 喝酒了找个司机]
    slots:
      origin: {type: place, required: true, ask_text: 在哪里接您？}
      dest: {type: place, required: true, ask_text: 送到哪里？}
      when: {type: datetime, required: true, ask_text: 什么时候出发？}
  mileage:
    namespace: trip
    title: 行驶里程
    description: 统计一段时间跑了多少公里
    aliases: [查里程, 行驶里程]
    handler: trip.mileage
    positive_keywords: [里程]
    examples: ['[上个月](period)跑了多少公里', '查[本周](period)的里程', '[去年](period)一共开了多远', '统计[这个月](period)的行驶里程', 看看里程统计]
    slots:
      period: {type: date_range, prefer: past, required: true, ask_text: 查哪段时间？}
    repeatable: true
  charge_limit:
    namespace: service
    title: 充电上限
    description: 设置电池充电的上限
    aliases: [充电上限]
    handler: service.charge_limit
    positive_keywords: [上限]
    examples: ['充电上限设为[80%](limit)', '充到[百分之九十](limit)就停', '电池最多充到[70%](limit)', '把充电上限调到[百分之六十](limit)', 设置一下充电上限]
    slots:
      limit: {type: percent, min: 50, max: 100, required: true, ask_text: 充到百分之多少？}
  maintain:
    namespace: service
    title: 预约保养
    description: 预约到店保养车辆
    aliases: [预约保养, 约保养]
    handler: service.maintain
    positive_keywords: [保养]
    examples: ['约[周六](date)的保养', '[明天](date)[上午十点](time)去做保养', 车该保养了, 帮我预约换机油, '预约[1月15日](date)保养']
    slots:
      date: {type: date, required: true, ask_text: 哪天到店？}
      time: {type: time, min: '08:00', max: '18:00', required: true, ask_text: 几点到店？}
      wash: {type: boolean, required: true, ask_text: 需要顺便洗车吗？}
  park_pay:
    namespace: service
    title: 缴停车费
    description: 支付停车费
    aliases: [缴停车费, 交停车费]
    handler: service.park_pay
    positive_keywords: [停车费]
    examples: ['交[20元](amount)停车费', '小票[123456](ticket)交停车费[15块](amount)', 把停车费付了, '停车费付[三十块](amount)', 给停车场缴费]
    slots:
      ticket: {type: ticket, required: true, ask_text: 小票号是多少？}
      amount: {type: money, min: 1, max: 500, required: true, ask_text: 交多少钱？}
    confirm_text: 为小票{ticket}支付{amount}吗？
    fallback: nodes.unpaid
  nap:
    namespace: cabin
    title: 小憩模式
    description: 放倒座椅小睡一段时间
    aliases: [小憩模式]
    handler: cabin.nap
    positive_keywords: [小憩]
    examples: ['小憩[二十分钟](length)', '我要眯[半小时](length)', '小憩模式开[一个小时](length)', '在车里睡[15分钟](length)', '让我休息[十分钟](length)']
    slots:
      length: {type: duration, required: true, ask_text: 休息多久？}
  massage:
    namespace: cabin
    title: 按摩
    description: 启动按摩，放松腰背
    aliases: [开按摩]
    handler: cabin.massage
    positive_keywords: [按摩]
    examples: [给我按摩一下腰, '给[主驾](seats)和[副驾](seats)开按摩', '[后排](seats)按摩打开', 腰酸了按一按, '启动[副驾](seats)按摩']
    slots:
      seats: {type: seat, multiple: true, required: true, ask_text: 哪些座位？}
    thresholds: {execute: 1.0, confirm: 0.5}
