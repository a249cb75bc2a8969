# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, max_attempts: 2, fallback: nodes.help}
namespaces:
  clinic: {fallback: nodes.clinic_help}
  pharmacy: {fallback: nodes.pharmacy_help}
  ward: {}
entities:
  dept:
    values: {儿科: [小儿科], 眼科: [], 口腔科: [牙科], 皮肤科: [], 骨科: [], 心内科: [心血管内科], 耳鼻喉科: [五官科]}
  drug:
    values: {布洛芬: [芬必得], 对乙酰氨基酚: [扑热息痛], 阿莫西林: [], 氯雷他定: [开瑞坦], 维生素C: [维C], 蒙脱石散: []}
    open: true
  campus:
    values: {总院: [本部], 东院: [东院区], 西院: [西院区], 南院: [南院区]}
  dish:
    values: {小米粥: [], 馒头: [馍馍], 蒸蛋: [鸡蛋羹], 馄饨: [云吞], 豆浆: []}
  serial: {pattern: '[0-9]{4,8}'}
nodes:
  help: {text: 我可以帮您挂号、买药、处理住院事务。}
  clinic_help: {text: 门诊方面我可以挂号、查报告、查排班。}
  pharmacy_help: {text: 药房方面我可以查药价、送药、设服药提醒。}
  window: {text: 号没有退，请到一楼窗口办理。}
  no_note:
    text: 病假条需要医生当面开具。
    examples: [开病假条, 给我开张病假单, 我要病休证明, 能在线开假条吗, 补一张病假证明]
skills:
  register:
    namespace: clinic
    title: 预约挂号
    description: 预约某个科室某一天的门诊号
    aliases: [挂号, 预约挂号]
    positive_keywords: [挂号, 门诊号]
    examples: ["挂[明天](date)[眼科](dept)的号", "我要挂[骨科](dept)", "预约[周五](date)的[儿科](dept)门诊", "给我挂个[皮肤科](dept)的号", 想约个号看病]
    slots:
      dept: {type: dept, required: true, ask_text: [挂哪个科？, 请说科室名，比如眼科。]}
      date: {type: date, required: true, ask_text: [哪天就诊？, 请说一个日期。]}
      insured: {type: boolean, required: true, ask_text: 用医保吗？}
  unregister:
    namespace: clinic
    title: 退号
    description: 取消已经预约的门诊号
    aliases: [退号, 取消预约]
    examples: ["取消预约[3012](serial)", "把[5566](serial)这个号退掉", 取消我约的门诊, 去不了了想退号, "退号[7788](serial)"]
    slots:
      serial: {type: serial, required: true, ask_text: 预约号是多少？}
    confirm_text: "确定退掉{serial}号吗？"
    fallback: nodes.window
  roster:
    namespace: clinic
    title: 医生排班
    repeatable: true
    description: 查询科室哪天有哪些医生出诊
    aliases: [排班, 查排班]
    positive_keywords: [出诊, 坐诊]
    negative_keywords: [护士]
    examples: ["[明天](date)[眼科](dept)谁出诊", "[骨科](dept)[周五](date)有哪些医生坐诊", "查一下[儿科](dept)的排班", "[皮肤科](dept)[后天](date)有专家吗", 哪个大夫在门诊]
    slots:
      dept: {type: dept, required: true, ask_text: 查哪个科的排班？}
      date: {type: date, default: 今天}
  doctor_bio:
    namespace: clinic
    title: 医生简介
    after: [roster]
    description: 介绍刚查到的医生的专长
    aliases: [擅长什么, 介绍下他们]
    slots:
      dept: {type: dept}
  kids_guide: {namespace: clinic, title: 儿童就诊须知, description: 带孩子来医院的注意事项, aliases: [儿科, 儿童就诊须知]}
  report:
    namespace: clinic
    title: 检验报告
    description: 查询化验和检查的结果
    aliases: [查报告, 化验结果]
    positive_keywords: [报告, 化验]
    examples: ["查[2233](serial)的报告", "化验单[80912](serial)出来了吗", 我的验血结果出了没, 看看检查结果, 片子的报告好了吗]
    slots:
      serial: {type: serial, required: true, ask_text: 单号是多少？}
  receipt:
    namespace: clinic
    title: 电子票据
    description: 下载收费的电子票据
    aliases: [票据, 查票据, 打收据]
    examples: ["查[2233](serial)的票据", "打印[6120](serial)的收据", 我要收费凭证, 电子票据怎么下载]
    slots:
      serial: {type: serial, required: true, ask_text: 要哪一单的票据？}
  clinic_queue: {namespace: clinic, title: 门诊候诊, description: 查看诊室前面还有几个人候诊, aliases: [查排队, 候诊进度], positive_keywords: [候诊]}
  topup:
    namespace: clinic
    title: 就诊卡充值
    description: 给就诊卡充钱
    aliases: [充值, 就诊卡充值]
    examples: ["充值[100元](amount)", "给就诊卡充[两百块](amount)", "往卡里存[50块钱](amount)", 卡里没钱了要充点, "充[300元](amount)"]
    slots:
      amount: {type: money, required: true, min: 1, max: 5000, ask_text: 充多少？}
    confirm_text: "充值{amount}，对吗？"
  shuttle:
    namespace: clinic
    title: 院区班车
    description: 预订院区之间的班车座位
    aliases: [订班车, 约班车]
    positive_keywords: [班车]
    examples: ["订[明天](date)从[总院](origin)到[东院](destination)的班车", "订去[西院](destination)的班车", "从[南院](origin)坐班车去[总院](destination)", "[周五](date)从[东院](origin)出发的班车留个座"]
    slots:
      origin: {type: campus, required: true, ask_text: 从哪个院区上车？}
      destination: {type: campus, required: true, ask_text: 去哪个院区？}
      date: {type: date, required: true, ask_text: 哪天坐？}
  ct_prep: {namespace: clinic, title: CT须知, description: 做CT之前要做的准备和注意事项, aliases: [ct须知], positive_keywords: [ct]}
  pharmacy_queue: {namespace: pharmacy, title: 药房取药, description: 查看取药窗口叫到几号, aliases: [查排队, 取药进度], positive_keywords: [取药]}
  price:
    namespace: pharmacy
    title: 药品价格
    repeatable: true
    description: 查询一种药的售价
    aliases: [药价, 查药价]
    positive_keywords: [多少钱, 价格]
    examples: ["[布洛芬](drug)多少钱", "[阿莫西林](drug)什么价格", "查一下[氯雷他定](drug)的价钱", "[蒙脱石散](drug)一盒怎么卖", 这个药贵不贵]
    slots:
      drug: {type: drug, required: true, ask_text: 查哪种药？}
  deliver:
    namespace: pharmacy
    title: 送药上门
    description: 买药并快递到家
    aliases: [送药上门, 买药]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [我想让药房送药到家, "送[两](boxes)盒[布洛芬](drug)到家里", "买[三](boxes)盒[阿莫西林](drug)", 把药寄到我家, 药吃完了再买一些]
    slots:
      drug: {type: drug, required: true, ask_text: 要什么药？}
      boxes: {type: integer, required: true, min: 1, max: 20, ask_text: 要几盒？}
  pill_alert:
    namespace: pharmacy
    title: 服药提醒
    description: 订阅每天的服药提醒
    aliases: [服药提醒, 开启服药提醒]
    block_prefixes: [别再催我]
    negated: pill_alert_off
    examples: [我要服药提醒, 每天到点叫我吃药, 该吃药的时候通知我, 给我开个服药提醒]
    confirm_text: 每天提醒您服药，对吗？
  pill_alert_off: {namespace: pharmacy, title: 关闭服药提醒, description: 不再推送服药提醒, aliases: [关闭服药提醒]}
  nurse: {namespace: ward, title: 呼叫护士, description: 呼叫护士到病床边, aliases: [叫护士, 呼叫护士], examples: [让护士过来一下, 点滴打完了来个人, 请护士来换药, 记得叫护士]}
  curtain_open: {namespace: ward, title: 开窗帘, description: 拉开病房窗帘, aliases: [开窗帘, 拉开窗帘], examples: [把窗帘拉开, 打开病房的窗帘, 窗帘开一下, 想晒晒太阳]}
  curtain_close: {namespace: ward, title: 关窗帘, description: 拉上病房窗帘, aliases: [关窗帘, 拉上窗帘], examples: [把窗帘拉上, 关上病房的窗帘, 窗帘合起来, 阳光太刺眼了]}
  pain:
    namespace: ward
    title: 疼痛评分
    description: 记录疼痛评分
    aliases: [疼痛评分, 记疼痛]
    examples: ["疼痛评分[3](score)分", "疼痛打[七](score)分", "记一下疼痛[5](score)分", "现在疼痛是[2](score)级"]
    slots:
      score: {type: integer, required: true, min: 0, max: 10, ask_text: 疼痛几分？}
  temp:
    namespace: ward
    title: 记录体温
    description: 记录量到的体温
    aliases: [记体温, 记录体温]
    examples: ["体温[36.8](value)度", "记一下体温[37.2](value)", "刚量的体温是[三十八](value)度", "登记体温[39](value)度"]
    slots:
      value: {type: number, required: true, min: 34, max: 43, ask_text: 体温多少度？}
  oxygen:
    namespace: ward
    title: 吸氧
    description: 申请吸氧一段时间
    aliases: [吸氧, 申请吸氧]
    examples: ["吸氧[半小时](duration)", "我要吸[二十分钟](duration)氧", "申请吸氧[两个小时](duration)", "氧气开[40分钟](duration)"]
    slots:
      duration: {type: duration, required: true, ask_text: 吸多久？}
  meal:
    namespace: ward
    title: 病房订餐
    description: 订病号餐
    aliases: [订餐, 点餐]
    examples: ["订一份[小米粥](items)", "订餐要[馒头](items)和[豆浆](items)", "我想吃[馄饨](items)", "给我点个[蒸蛋](items)"]
    slots:
      items: {type: dish, required: true, multiple: true, ask_text: 想吃什么？}
  carer:
    namespace: ward
    title: 约护工
    description: 约护工在某个时间来帮忙做一件事
    aliases: [约护工, 请护工]
    positive_keywords: [护工]
    examples: ["[明天上午九点](when)让护工来[擦身](task)", "[今晚八点](when)让护工来[换床单](task)", "让护工来[打热水](task)", "约护工[周五下午两点](when)来[陪我散步](task)"]
    slots:
      task: {type: string, required: true, ask_text: 需要护工做什么？}
      when: {type: datetime, required: true, ask_text: 什么时候来？}
