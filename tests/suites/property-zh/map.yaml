# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, thresholds: {execute: 0.80, confirm: 0.65}, max_attempts: 2, fallback: nodes.help}
namespaces:
  estate: {fallback: nodes.estate}
  home: {fallback: nodes.home}
  garage: {fallback: nodes.garage}
  service: {fallback: nodes.service}
entities:
  area:
    values: {梅园: [一期], 兰园: [二期], 竹园: [三期], 菊园: [四期], 桂花苑: [], 翠湖苑: [], 锦绣苑: [], 紫荆苑: []}
    open: true
  tool:
    values: {梯子: [人字梯], 电钻: [冲击钻], 扳手: [], 锤子: [榔头], 螺丝刀: [改锥], 卷尺: []}
  ticket: {pattern: '[0-9]{4,10}'}
nodes:
  help: {text: 我可以办理物业、报修和停车业务。}
  estate: {text: 我可以查停水、约搬家、约抄表、给管家留言。}
  home: {text: 我可以控制单元门、新风、热水器和门铃。}
  garage: {text: 我可以开车库门、给车充值、借工具。}
  service: {text: 我可以查维修进度、开收据、撤销工单、约保洁。}
  desk: {text: 工单仍然有效，请联系前台。}
  no_rent: {text: 物业不办理房屋出租。, examples: [我要出租房子, 帮我把房子租出去, 怎么挂牌出租, 想找个租客, 房子招租]}
skills:
  outage:
    namespace: estate
    repeatable: true
    title: 停水查询
    description: 查询某个园区某天是否停水，供水是否正常
    aliases: [停水, 查停水, 停水公告]
    positive_keywords: [停水, 供水, 断水]
    negative_keywords: [前年, 赔偿, 短信]
    examples: ["[明天](date)[菊园](area)停水吗", "[竹园](area)[今天](date)供水正常吗", "[后天](date)[翠湖苑](area)有水吗", "查一下[兰园](area)的停水安排", "[周六](date)[梅园](area)会断水吗", "[今天](date)[锦绣苑](area)需要存水吗", 小区什么时候停水]
    slots:
      area: {type: area, required: true, ask_text: [您住哪个园区？, 请说园区名，比如梅园。]}
      date: {type: date, default: 今天}
  outage_why: {namespace: estate, title: 具体原因, after: [outage], description: 说明刚查到的情况的原因, aliases: [什么原因, 展开说说]}
  sms_on:
    namespace: estate
    title: 到件短信
    description: 订阅到件短信，快递到驿站时发短信告知
    aliases: [到件短信, 开通到件短信]
    block_prefixes: [不许再发, 少给我发]
    negated: sms_off
    examples: [我要到件短信, 快递到了发短信给我, 以后有包裹就短信通知我, 给我订个到件短信, 驿站收到件记得告诉我]
    confirm_text: 快递到站就给您发短信，可以吗？
  sms_off: {namespace: estate, title: 停用到件短信, description: 退订到件短信，快递到站不再通知, aliases: [停用到件短信, 退订到件短信], positive_keywords: [退订]}
  guide:
    namespace: estate
    title: 园区介绍
    description: 介绍园区的配套设施、健身场地和游乐区
    aliases: [梅园, 桂花苑, 园区介绍]
    positive_keywords: [配套, 设施]
    examples: ["[竹园](area)有什么配套", "介绍一下[兰园](area)的设施", "[菊园](area)有健身房吗", "[翠湖苑](area)哪里可以遛娃", "给我讲讲[锦绣苑](area)的环境"]
    slots: {area: {type: area}}
  move:
    namespace: estate
    title: 搬家车
    description: 预约两个园区之间的搬家车
    aliases: [约搬家车, 预约搬家]
    positive_keywords: [搬家]
    examples: ["约[明天](date)从[梅园](src)到[兰园](dst)的搬家车", "约去[竹园](dst)的车", "[下周五](date)搬到[兰园](dst)", "叫一辆[菊园](src)到[翠湖苑](dst)的搬家车", "我想[后天](date)从[桂花苑](src)搬去[梅园](dst)", "约一辆从[锦绣苑](src)出发的搬家车"]
    slots:
      src: {type: area, required: true, ask_text: 从哪个园区搬出？}
      dst: {type: area, required: true, ask_text: 搬到哪个园区？}
      date: {type: date, required: true, ask_text: [哪天搬？, 请给个日期，比如后天。]}
  meter:
    namespace: estate
    title: 抄表
    description: 约师傅在某个钟点上门抄表
    aliases: [约抄表, 上门抄表]
    positive_keywords: [抄表]
    examples: ["约[上午九点](time)抄表", "[下午两点](time)来抄表", "抄表安排在[晚上七点](time)", "约一个[早上八点](time)的抄表", "让师傅[下午五点](time)来看燃气表"]
    slots: {time: {type: time, required: true, ask_text: 几点上门抄表？}}
    fallback: nodes.ask_time
  park:
    namespace: estate
    title: 临时车位
    description: 为访客保留一段时间的临时车位
    aliases: [留车位, 临时车位]
    positive_keywords: [车位]
    examples: ["车位留[一个小时](duration)", "临时停车[二十分钟](duration)", "给访客留[半小时](duration)车位", "我要临停[两小时](duration)", "留个车位停[三天](duration)"]
    slots: {duration: {type: duration, required: true, ask_text: 车位留多久？}}
  errand:
    namespace: estate
    title: 管家代办
    description: 让管家在指定的日期和时间办一件事
    aliases: [管家代办, 新建代办]
    positive_keywords: [管家]
    examples: ["[明天上午十点](when)让管家[收衣服](task)", "[周五晚上八点](when)让管家[喂猫](task)", "让管家[取快递](task)", "[今晚九点](when)叫管家[倒垃圾](task)", "请管家[后天中午十二点](when)[浇花](task)"]
    slots:
      task: {type: string, required: true, ask_text: 要管家办什么事？}
      when: {type: datetime, required: true, ask_text: 什么时候办？}
  events: {namespace: estate, title: 社区活动, description: 播报小区最近的社区活动和讲座, aliases: [社区活动, 鄰里動態], positive_keywords: [活动, 讲座]}
  unit_door: {namespace: home, title: 楼下单元门, description: 打开楼下的单元门, aliases: [开门, 把门打开, 开单元门], examples: [打开楼下的单元门, 单元门开一下, 我在楼下进不去, 给楼下客人开个门, 解锁单元门禁]}
  lift: {namespace: home, title: 呼叫电梯, description: 把电梯叫到我家楼层, aliases: [叫电梯, 呼梯], examples: [把电梯叫上来, 记得叫电梯, 帮我按一下电梯, 让电梯到我这层, 我要下楼先呼梯]}
  heat_on:
    namespace: home
    title: 开热水器
    description: 打开热水器，可以同时设定水温
    aliases: [开热水器, 打开热水器]
    positive_keywords: [热水器]
    examples: [打开卫生间的热水器, 打开家里的热水器, "热水器开到[45](temp)度", "把热水器调到[五十](temp)度", 要洗澡了烧点热水, 把热水器开起来]
    slots: {temp: {type: integer, min: 35, max: 75, ask_text: 水温要多少度？}}
  heat_off: {namespace: home, title: 关热水器, description: 关闭热水器，停止加热, aliases: [关热水器, 关闭热水器], positive_keywords: [热水器], examples: [把热水器关了, 关掉卫生间的热水器, 热水器可以停了, 热水器关一下, 把家里的热水器关上]}
  air: {namespace: home, title: 新风, description: 屋里太闷时打开新风换气, aliases: [开新风, 打开新风], positive_keywords: [新风, 换气]}
  bell:
    namespace: home
    title: 门铃响度
    description: 把门铃的响度调到指定大小
    aliases: [调门铃, 设置门铃响度]
    positive_keywords: [门铃]
    examples: ["门铃调到[30](level)", "把门铃声调到[五十](level)", "门铃响度设为[8](level)", "门铃改到[60](level)", "门铃开到[15](level)就行"]
    slots: {level: {type: integer, required: true, min: 0, max: 100, ask_text: 门铃响度调到多少？}}
  book:
    namespace: home
    title: 借书
    description: 从小区书屋借一本书送上门
    aliases: [借本书, 借书]
    positive_keywords: [借阅, 书屋]
    examples: ["借阅《[红楼梦](name)》", "借《[三体](name)》", "我想借[围城](name)这本书", "来一本[西游记](name)", 随便借本书看看]
    slots: {name: {type: string}}
  nfc: {namespace: home, title: 手机门卡, description: 开通手机的NFC门卡, aliases: [开通nfc, 手机门卡], positive_keywords: [nfc]}
  garage_door: {namespace: garage, title: 地下车库门, description: 打开地下车库的卷帘门, aliases: [开门, 开车库门], examples: [打开车库的门, 把车库卷帘门升起来, 车到地库门口了, 地库门开一下, 让我把车开进地库]}
  charge:
    namespace: garage
    title: 充电桩
    description: 用充电桩给车充指定度数的电
    aliases: [给车充电, 启动充电桩]
    positive_keywords: [充电]
    examples: ["给车充[30](kwh)度电", "充电桩充[二十](kwh)度", "车子充电[40](kwh)度", "充电量设成[50](kwh)度", 先把车的电充上]
    slots: {kwh: {type: integer, required: true, min: 5, max: 150, ask_text: [充多少度电？, 请说5到150之间的数。]}}
  tools:
    namespace: garage
    title: 借工具
    description: 向物业借用维修工具
    aliases: [借工具]
    positive_keywords: [工具]
    examples: ["借一下[梯子](items)", "我要借[电钻](items)和[卷尺](items)", "工具间拿个[扳手](items)给我", "借用[锤子](items)", "有[螺丝刀](items)可以借吗"]
    slots: {items: {type: tool, required: true, multiple: true, ask_text: 借什么工具？}}
  bills: {namespace: service, title: 物业账单, description: 列出我的物业费账单, aliases: [查账单, 物业账单], examples: [看看我的物业费, 我还欠多少物业费, 列一下缴费记录, 这个月要交多少钱, 打开历史账单]}
  progress:
    namespace: service
    title: 维修进度
    description: 查询报修工单的进度，看师傅修到哪一步
    aliases: [查进度, 进度, 维修进度]
    positive_keywords: [进度, 报修]
    examples: ["查询[2046](num)的进度", "查一下[3388](num)的进度", "工单[778899](num)处理得怎样了", 我的报修有人管吗, 什么时候能修好, 看看维修进度]
    slots: {num: {type: ticket, required: true, ask_text: [工单号是多少？, 请输入4到10位的工单号。]}}
  receipt:
    namespace: service
    title: 收据
    description: 查看或开具维修工单的收据
    aliases: [收据, 开收据, 查收据, 看收据]
    positive_keywords: [收据]
    examples: ["给工单[2046](num)开收据", "查一下[3388](num)的收据", 我想看收据, 电子收据在哪下载, 我需要一张维修费收据]
    slots: {num: {type: ticket, required: true, ask_text: 要哪个工单的收据？}}
  revoke:
    namespace: service
    title: 撤销工单
    description: 撤销一张已经提交的工单
    aliases: [撤销工单]
    examples: ["撤销工单[2046](num)", "把[3388](num)这个工单撤了", 取消我刚提的工单, 帮我撤回这个工单, 报错了想撤单]
    slots: {num: {type: ticket, required: true, ask_text: 撤销哪个工单？}}
    confirm_text: "要撤销工单{num}吗？"
    fallback: nodes.desk
  clean:
    namespace: service
    title: 保洁
    description: 预约保洁阿姨上门打扫
    aliases: [约保洁, 预约保洁]
    positive_keywords: [保洁, 打扫]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [给家里约保洁, "来[两](people)位保洁", "[明天](date)派[三](people)位阿姨打扫", 叫阿姨来打扫, 家里太脏了找人收拾]
    slots:
      people: {type: integer, required: true, min: 1, max: 8, ask_text: 要几位阿姨？}
      glass: {type: boolean, required: true, ask_text: 需要擦玻璃吗？}
      date: {type: date, required: true, ask_text: 哪天上门？}
