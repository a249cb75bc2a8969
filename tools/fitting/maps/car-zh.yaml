# Model-written and model-labelled. Each skill's `requests` are for it; `others` are for none.
language: zh
skills:
  navigate:
    description: 规划路线并导航到目的地
    aliases: [导航, 开始导航]
    positive_keywords: [路线]
    examples: [导航到机场, 带我去人民广场, 去体育馆怎么走, 我要回家, 规划一条去公司的路线]
    requests: [导航去火车站, 带我到最近的商场, 去苏州走哪条路, 帮我导航回公司, 到海边怎么走]
  traffic:
    description: 播报前方道路是否拥堵、有没有事故
    aliases: [路况, 查路况]
    positive_keywords: [堵车, 拥堵]
    requests: [前面堵不堵, 高架上现在路况怎么样, 去公司的路上堵车吗, 看看前方有没有事故]
  window_open:
    description: 打开车窗通风
    aliases: [开窗, 打开车窗]
    examples: [把车窗摇下来, 打开主驾的窗户, 开点窗透透气, 后排窗户开一下]
    requests: [把副驾的车窗打开, 所有窗户都打开, 车窗开一半, 麻烦开一下后面的窗]
  window_close:
    description: 关上车窗
    aliases: [关窗, 关闭车窗]
    examples: [把车窗摇上去, 关上主驾的窗户, 风太大了关窗吧, 后排窗户关一下]
    requests: [把副驾的车窗关上, 所有窗户都关掉, 车窗关严, 麻烦关一下后面的窗]
  seat_heat_on:
    description: 打开座椅加热
    aliases: [座椅加热, 开座椅加热]
    positive_keywords: [座椅]
    requests: [把座椅加热打开, 给副驾的座椅加加热, 好冷啊开一下座椅加热, 加热一下座位]
  volume_up:
    description: 把音量调大
    aliases: [大声点]
    positive_keywords: [音量]
    examples: [声音调大一点, 音量加大, 听不清再响一些, 把音量调高]
    requests: [声音再大一些, 调高音量, 音量大一点, 把声音开大]
  volume_down:
    description: 把音量调小
    aliases: [小声点]
    positive_keywords: [音量]
    examples: [声音调小一点, 音量减小, 太吵了轻一些, 把音量调低]
    requests: [声音再小一些, 调低音量, 音量小一点, 把声音关小]
  temperature_set:
    description: 设定车内的温度
    aliases: [调温度, 温度]
    examples: [温度调到22度, 空调设成二十六度, 车里调成20度, 把温度改到24]
    requests: [温度设为十八度, 把空调调到25度, 车内温度改成23度]
  range:
    title: 续航
    description: 查看剩余电量和还能跑多少公里
    aliases: [续航, 电量]
    positive_keywords: [电量, 里程]
    requests: [还剩多少电, 还能跑多远, 看一下剩余续航, 现在电量是多少, 续航里程还有多少公里]
  charger_find:
    description: 查找附近的充电站
    aliases: [找充电桩]
    positive_keywords: [充电桩, 充电站]
    examples: [哪里可以充电, 最近的快充在哪, 快没电了找个地方充电]
    requests: [附近有充电站吗, 帮我找个最近的充电桩, 沿途哪儿能充电, 找充电庄]
  call:
    description: 给联系人打电话
    aliases: [打电话]
    examples: [打给妈妈, 给张伟打个电话, 呼叫李经理, 拨打10086, 帮我接通老王]
    requests: [给王芳打电话, 打给我爸, 呼叫小刘, 拨一下13800138000]
  message_send:
    description: 发一条短信
    aliases: [发短信]
    examples: ["发短信给小李说[我晚点到](body)", "告诉妈妈[八点吃饭](body)", "给老王发消息说[生日快乐](body)", "短信回复[马上来](body)"]
    slots: {body: {type: string}}
    requests: [发短信给老王说, 给妈妈发消息说, 我要发条短信, 给小李发短信说会开完了]
  radio:
    description: 收听广播电台
    aliases: [收音机, 听广播]
    positive_keywords: [电台, 调频]
    examples: [调到101.7, 放交通台, 我想听音乐电台]
    requests: [打开收音机, 听一下调频98.7, 换到新闻电台, 来点广播听听]
  service_book:
    description: 预约到店保养或检修
    aliases: [预约保养, 保养]
    positive_keywords: [保养, 检修]
    requests: [帮我约下周二的保养, 车该保养了约个时间, 我想到店做个检修, 预约一次常规保养]
others: [
  把座椅加热关了, 关闭座椅加热, 关掉收音机, 爷爷有一台老收音机, 她皮肤保养得真好, 这篇文章很有温度, 这手机续航真不行, 导航软件的广告越来越多了,
  他打电话的声音特别大, 这种路况真考验技术, 眼睛是心灵的窗户, 我朋友在电台当主持人, 昨天堵车堵得我心烦, 生日快乐, 八点吃饭,
  打开后备箱, 关闭账户, 倒计时五分钟, 预约理发, 找个药店, 陪我下棋, 泰坦尼克号哪年沉的, 面包怎么烤, 天空为什么是蓝的, 七乘八等于几, 卖掉股票,
  七十, 周一, 啊, 左边, 从来没见过, 这车坐着真舒服,
]
