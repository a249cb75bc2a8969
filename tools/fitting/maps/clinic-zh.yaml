# Model-written and model-labelled. Each skill's `requests` are for it; `others` are for none.
language: zh
skills:
  register:
    title: 挂号
    description: 预约某个科室的门诊号
    aliases: [挂号, 预约挂号]
    positive_keywords: [专家号, 门诊]
    examples: [挂明天上午的内科, 我想约个皮肤科的号, 帮我预约周三的专家号, 孩子发烧想看儿科, 给我挂个眼科]
    requests: [挂一个后天的骨科, 我要预约口腔科, 下周一还有专家号吗, 帮我妈挂个心内科的号, 想约周五下午的门诊, 预约挂好]
  register_cancel:
    description: 取消已经预约的号
    aliases: [取消挂号, 退号]
    examples: [把明天的号退了, 我去不了了取消预约, 取消预约单2046, 周三的门诊不去了]
    requests: [取消我挂的号, 帮我把后天的预约取消, 取消预约单7781, 这个号我想退掉]
  report:
    title: 检查报告
    description: 查看化验和检查的结果
    aliases: [查报告, 报告]
    positive_keywords: [化验单, 结果]
    examples: [我的验血结果出来了吗, 看一下CT报告, 体检报告在哪里取, 查询化验单]
    requests: [昨天的化验结果出了没有, 我想看核磁的报告, 查一下我的体检报告, B超结果怎么查]
  pay:
    title: 缴费
    description: 支付门诊或住院的费用
    aliases: [缴费, 交费]
    positive_keywords: [付款, 押金]
    examples: [交一下药费, 住院押金充两千, 我要付检查的钱, 支付300元门诊费]
    requests: [交五百块住院押金, 我要缴门诊的费用, 药费在哪里付, 帮我把检查费付了]
  parking:
    description: 介绍医院停车场的位置和收费
    aliases: [停车, 停车场]
    positive_keywords: [车位, 停车费]
    requests: [医院哪里可以停车, 停车费一小时多少钱, 还有车位吗, 停车场怎么走]
  hours:
    description: 告知门诊几点上班、几点下班，周末是否开诊
    aliases: [门诊时间, 上班时间]
    positive_keywords: [几点, 开诊]
    requests: [你们几点下班, 周日开诊吗, 门诊早上几点开始, 问一下周末的上班时间]
  insurance:
    description: 解释医保的报销比例和范围
    aliases: [医保, 医保政策]
    positive_keywords: [医保, 社保卡]
    requests: [医保能报多少, 外地医保可以用吗, 这个药在医保范围内吗, 我想了解医保报销比例]
  refill:
    title: 续方
    description: 给慢性病的处方续药
    aliases: [续方, 续药]
    examples: [降压药吃完了再开一些, 帮我续一下上次的处方, 再配一个月的药, 我的药快没了]
    requests: [胰岛素快用完了想再开点, 按上次的处方再配一次药, 帮我续两个月的药, 我要续个方]
  pill_alert_on:
    description: 开启每天的用药提醒
    aliases: [用药提醒, 打开用药提醒]
    examples: [每天提醒我吃药, 到点叫我服药, 给我设个吃药提醒, 开启服药通知]
    requests: [我想要吃药提醒, 每天早上八点提醒我服药, 把用药提醒开起来]
  card_bind:
    description: 绑定就诊卡
    aliases: [绑定就诊卡, 绑卡]
    positive_keywords: [就诊卡]
    requests: [我要绑定一张就诊卡, 帮孩子绑一下就诊卡, 就诊卡怎么绑定]
  queue:
    description: 查看候诊队列里前面还有几个人
    aliases: [排队, 排队进度]
    positive_keywords: [叫号, 候诊]
    examples: [还要等多久, 前面还有几个人, 现在叫到几号了]
    requests: [我前面还有多少人, 什么时候轮到我, 查一下排队情况, 叫号叫到哪了]
  human:
    description: 转接人工客服
    aliases: [人工, 转人工]
    positive_keywords: [客服, 真人]
    requests: [我要找人工客服, 帮我转接客服, 有没有真人可以聊, 给我接人工服务]
others: [
  关闭用药提醒, 把吃药提醒关了, 解绑就诊卡, 就诊卡解除绑定, 人工智能发展得真快, 领导的报告又臭又长, 这家奶茶店天天有人排队,
  我表哥停车技术特别差, 奶奶寄了一封挂号信, 结果他还是没来, 我同学在医保局上班, 她以前做过客服, 小区的车位都被占了真烦,
  预约理发, 取消外卖订单, 交电费, 查快递, 续一下视频会员, 绑定邮箱, 蜜蜂怎么酿蜜, 光速是多少, 把猫翻译成德语, 放首歌, 法国总统是谁,
  星期二, 一二三四五, 额, 绿色, 就那个, 我喜欢乌龟, 外面下雨了,
]
