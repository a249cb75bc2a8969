# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, thresholds: {execute: 0.80, confirm: 0.65}, max_attempts: 2, fallback: nodes.help}
namespaces:
  daily: {fallback: nodes.daily}
  tv: {fallback: nodes.tv}
  audio: {fallback: nodes.audio}
  cinema: {fallback: nodes.cinema}
entities:
  channel:
    values: {湖南卫视: [芒果台], 浙江卫视: [蓝莓台], 江苏卫视: [荔枝台], 东方卫视: [番茄台], 北京卫视: [], 体育频道: [], 少儿频道: [], 纪录频道: []}
    open: true
  device:
    values: {手机: [], 平板: [iPad], 笔记本: [手提电脑], 台式机: [], 云盘: [网盘], 硬盘: []}
  genre:
    values: {摇滚: [], 民谣: [], 爵士: [], 说唱: [嘻哈], 古典: [], 电音: []}
  code: {pattern: '[0-9]{4,10}'}
nodes:
  help: {text: 我可以管电视、音乐、电影票和日程。}
  daily: {text: 我可以查节目单、传相册、记日程、录节目。}
  tv: {text: 我可以控制电视、投影和字幕。}
  audio: {text: 我可以续播有声书、设节拍器、改曲风偏好。}
  cinema: {text: 我可以查座位、发取票码、退订单、包场。}
  desk: {text: 票没有退，请联系影院。}
  no_pirate: {text: 不提供盗版资源。, examples: [我要盗版电影, 给我找个枪版, 哪里有盗版资源, 下载破解版影片, 发个盗版链接]}
skills:
  listing:
    namespace: daily
    repeatable: true
    title: 节目单
    description: 查询某个频道某天播出什么节目
    aliases: [节目单, 查节目单, 节目预告]
    positive_keywords: [节目, 播什么]
    negative_keywords: [往年, 停播, 推送]
    examples: ["[明天](date)[江苏卫视](channel)播什么", "[东方卫视](channel)[今天](date)有什么节目", "[后天](date)[体育频道](channel)演啥", "查一下[浙江卫视](channel)的节目单", "[周六](date)[湖南卫视](channel)的节目安排", "[今天](date)[少儿频道](channel)有没有动画片", 电视上有什么节目]
    slots:
      channel: {type: channel, required: true, ask_text: [查哪个频道？, 请说频道名，比如湖南卫视。]}
      date: {type: date, default: 今天}
  more: {namespace: daily, title: 后续条目, after: [listing], description: 接着列出刚才没列完的条目, aliases: [往下翻, 下一页]}
  push_on:
    namespace: daily
    title: 新片推送
    description: 订阅新片推送，有新电影上映时通知我
    aliases: [新片推送, 开启新片推送]
    block_prefixes: [不准再发, 停止推送]
    negated: push_off
    examples: [我要新片推送, 有新片上映就通知我, 以后出新电影告诉我, 给我订个新片推送, 上新片了记得说一声]
    confirm_text: 每周给你推送新片，好吗？
  push_off: {namespace: daily, title: 关闭新片推送, description: 退订新片推送，不再通知新电影, aliases: [关闭新片推送, 退订新片推送], positive_keywords: [退订]}
  tune:
    namespace: daily
    title: 换台
    description: 把电视切换到某个频道的直播
    aliases: [湖南卫视, 体育频道, 换台]
    positive_keywords: [直播, 切到]
    examples: ["切到[浙江卫视](channel)", "我要看[东方卫视](channel)直播", "转到[少儿频道](channel)", "给我放[江苏卫视](channel)", "电视调到[北京卫视](channel)"]
    slots: {channel: {type: channel}}
  album:
    namespace: daily
    title: 传相册
    description: 把某天的照片从一个设备传到另一个设备
    aliases: [传相册, 传照片]
    positive_keywords: [照片, 相册]
    examples: ["[明天](date)把照片从[手机](src)传到[平板](dst)", "把照片传到[云盘](dst)", "[下周五](date)传到[硬盘](dst)", "做一次[笔记本](src)到[台式机](dst)的相册同步", "我想[后天](date)从[平板](src)拷照片到[手机](dst)", "从[硬盘](src)导出相册"]
    slots:
      src: {type: device, required: true, ask_text: 从哪个设备传？}
      dst: {type: device, required: true, ask_text: 传到哪个设备？}
      date: {type: date, required: true, ask_text: [哪天传？, 请说个日期，比如周五。]}
  boot:
    namespace: daily
    title: 定时开机
    description: 让电视在某个钟点自动开机
    aliases: [定时开机, 设定时开机]
    positive_keywords: [开机]
    examples: ["[早上七点](time)自动开机", "定时开机设在[晚上八点](time)", "[下午两点](time)开机", "设一个[晚上九点](time)的定时开机", "开机时间定到[早上六点半](time)"]
    slots: {time: {type: time, required: true, ask_text: 几点开机？}}
    fallback: nodes.ask_time
  record:
    namespace: daily
    title: 录像
    description: 把当前画面录制一段时间
    aliases: [录像, 开始录制]
    positive_keywords: [录制, 录像]
    examples: ["录[一个小时](duration)", "录制[二十分钟](duration)", "帮我录像[45秒](duration)", "往后录[半小时](duration)", "把画面录下来[五分钟](duration)"]
    slots: {duration: {type: duration, required: true, ask_text: 录多久？}}
  agenda:
    namespace: daily
    title: 日程
    description: 在日历上记下某个时间要做的事
    aliases: [加日程, 新建日程]
    positive_keywords: [日程, 日历]
    examples: ["[明天上午十点](when)安排[见客户](what)", "[周五晚上八点](when)安排[同学聚会](what)", "日历上记一下[体检](what)", "加个日程[今晚九点](when)[练琴](what)", "给我在[后天中午十二点](when)安排[面试](what)"]
    slots:
      what: {type: string, required: true, ask_text: 日程内容是什么？}
      when: {type: datetime, required: true, ask_text: 安排在什么时候？}
  boxoffice: {namespace: daily, title: 票房榜, description: 播报最近的电影票房排行, aliases: [票房榜, 熱門電影榜], positive_keywords: [票房, 排行]}
  tv_resume: {namespace: tv, title: 电视连续剧, description: 接着播放上次没看完的电视剧, aliases: [续播, 续播电视剧], examples: [接着看上次的剧, 电视剧接着放, 把昨晚的剧播完, 追剧追到哪就从哪放, 回到没看完的那集]}
  shot: {namespace: tv, title: 截屏, description: 截取当前的电视画面, aliases: [截屏, 截个图], examples: [把这个画面截下来, 记得截屏, 截一张图, 保存当前画面, 屏幕截图]}
  proj_on:
    namespace: tv
    title: 开投影
    description: 打开投影仪，可以同时设定画面尺寸
    aliases: [开投影, 打开投影仪]
    positive_keywords: [投影]
    examples: [打开卧室的投影, 打开家里的投影仪, "投影开到[100](size)寸", "把投影调到[八十](size)寸", 想用大幕看片, 把投影开起来]
    slots: {size: {type: integer, min: 40, max: 150, ask_text: 投多少寸？}}
  proj_off: {namespace: tv, title: 关投影, description: 关闭投影仪, aliases: [关投影, 关闭投影仪], positive_keywords: [投影], examples: [把投影关了, 关掉卧室的投影, 投影可以停了, 投影仪关一下, 把家里的投影关上]}
  subs: {namespace: tv, title: 字幕, description: 听不清台词时打开字幕, aliases: [开字幕, 显示字幕], positive_keywords: [字幕]}
  bright:
    namespace: tv
    title: 亮度
    description: 把屏幕亮度调到指定大小
    aliases: [调亮度, 设置亮度]
    positive_keywords: [亮度]
    examples: ["亮度调到[30](level)", "把屏幕亮度调到[五十](level)", "亮度设为[8](level)", "电视的亮度改到[60](level)", "亮度开到[15](level)就行"]
    slots: {level: {type: integer, required: true, min: 0, max: 100, ask_text: 亮度调到多少？}}
  film:
    namespace: tv
    title: 点播电影
    description: 点播一部电影
    aliases: [放部电影, 点播电影]
    positive_keywords: [点播]
    examples: ["点播《[流浪地球](name)》", "放《[活着](name)》", "我想看[英雄](name)这部电影", "来一部[功夫](name)", 随便放个片子看看]
    slots: {name: {type: string}}
  hdmi: {namespace: tv, title: 外接信号, description: 切换到HDMI外接信号源, aliases: [切换hdmi, 外接信号], positive_keywords: [hdmi]}
  book_resume: {namespace: audio, title: 有声小说, description: 接着播放上次没听完的有声书, aliases: [续播, 续播有声书], examples: [接着听上次的书, 有声书接着放, 把昨晚的评书听完, 小说从上次那章念, 回到没听完的那回]}
  beat:
    namespace: audio
    title: 节拍器
    description: 按指定速度打开节拍器
    aliases: [开节拍器, 节拍器]
    positive_keywords: [节拍]
    examples: ["节拍器设到[90](bpm)拍", "节拍打到[一百](bpm)", "[60](bpm)拍开一下节拍器", "节拍速度设成[80](bpm)", 给我打个拍子]
    slots: {bpm: {type: integer, required: true, min: 30, max: 240, ask_text: [每分钟多少拍？, 请说30到240之间的数。]}}
  taste:
    namespace: audio
    title: 曲风偏好
    description: 把喜欢的曲风加进音乐偏好
    aliases: [加曲风偏好]
    positive_keywords: [偏好]
    examples: ["把[摇滚](items)加进偏好", "把[民谣](items)和[古典](items)加进偏好", "偏好里添上[电音](items)", "以后多推荐[爵士](items)", "记住我爱听[说唱](items)"]
    slots: {items: {type: genre, required: true, multiple: true, ask_text: 喜欢什么曲风？}}
  history: {namespace: cinema, title: 观影记录, description: 列出我看过的电影, aliases: [观影记录, 查观影记录], examples: [看看我看过哪些片, 我今年去过几次影院, 列一下观影历史, 我都看过什么, 打开看片记录]}
  seat:
    namespace: cinema
    title: 查座位
    description: 查询电影票订单的影厅和座位
    aliases: [查座位, 座位]
    positive_keywords: [座位, 几排]
    examples: ["查询[2046](num)的座位", "查一下[3388](num)的座位", "订单[778899](num)坐哪儿", 我的票在几排几座, 我在哪个厅, 看看座位号]
    slots: {num: {type: code, required: true, ask_text: [订单号是多少？, 请输入4到10位订单号。]}}
  pickup:
    namespace: cinema
    title: 取票码
    description: 查看电影票订单的取票码
    aliases: [取票码, 查取票码, 发取票码, 看取票码]
    positive_keywords: [取票码]
    examples: ["把订单[2046](num)的取票码发我", "查一下[3388](num)的取票码", 我想看取票码, 取票二维码在哪, 我需要取票用的码]
    slots: {num: {type: code, required: true, ask_text: 要哪个订单的取票码？}}
  refund:
    namespace: cinema
    title: 退票
    description: 退掉已经买好的电影票
    aliases: [退票, 退电影票]
    examples: ["退票[2046](num)", "把[3388](num)这张票退掉", 取消我刚买的电影票, 帮我退了这张票, 去不了了想退票]
    slots: {num: {type: code, required: true, ask_text: 退哪个订单？}}
    confirm_text: "要退掉订单{num}吗？"
    fallback: nodes.desk
  buy:
    namespace: cinema
    title: 买电影票
    description: 购买影院的电影票
    aliases: [买电影票, 购票]
    positive_keywords: [买票]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [给全家买电影票, "来[两](count)张电影票", "买[三](count)张[明天](date)的票", 想去影院帮我买票, 订几张电影票]
    slots:
      count: {type: integer, required: true, min: 1, max: 10, ask_text: 买几张？}
      popcorn: {type: boolean, required: true, ask_text: 加爆米花吗？}
      date: {type: date, required: true, ask_text: 看哪天的？}
