# 这个文件夹里除 *.test.yaml 以外的 .yaml 文件都属于这张图。
settings:
  language: zh
  fallback: nodes.help

entities:
  city:
    values: {北京: [帝都], 上海: [魔都], 广州: [], 成都: []}   # 取值: [同义词]
    open: true   # 追问时，也接受列表以外的城市
  order_id: {pattern: "[0-9]{4,12}"}

nodes:
  help: {text: 我可以查天气、倒计时、取消订单。}

skills:
  weather:
    description: 查询一个城市的天气预报
    aliases: [查天气, 天气]   # 整句话是别名时，一定是这个技能
    examples:   # [文字](槽位) 标出槽位的值
      - "[上海](city)天气怎么样"
      - "[明天](date)[广州](city)会不会下雨"
      - "[成都](city)气温多少度"
      - 出门要带伞吗
      - 外面冷不冷
    slots:
      city: {type: city, required: true, ask_text: 你想查哪个城市？}
      date: {type: date, default: 今天}
    repeatable: true   # “那北京呢”会直接再查一次
    handler: functions.weather

  timer:
    description: 开始倒计时，到点后响铃
    aliases: [倒计时, 计时]
    examples:
      - "倒计时[十分钟](duration)"
      - "帮我计时[30秒](duration)"
      - "设一个[半小时](duration)的计时器"
      - "[五分钟](duration)后叫我"
    slots:
      duration: {type: duration, required: true, ask_text: 要计时多久？}
    handler: functions.timer

  cancel_order:
    description: 取消一笔已经提交的订单
    aliases: [取消订单, 取消我的订单]
    examples:
      - "取消订单[2046](order_id)"
      - "把[3388](order_id)这单撤掉"
      - 买错了想撤单
      - 帮我撤销刚下的订单
    slots:
      order_id: {type: order_id, required: true, ask_text: 订单号是多少？}
    confirm_text: "确定取消订单{order_id}吗？"   # 每次都先确认
    handler: functions.cancel_order
