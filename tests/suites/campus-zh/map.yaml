# Model-written: this map and its cases were written by a language model, not drawn from real users.
settings: {language: zh, timezone: Asia/Shanghai, max_attempts: 2, fallback: nodes.help}
namespaces:
  study: {fallback: nodes.study_help}
  library: {fallback: nodes.library_help}
  living: {}
entities:
  course: {values: {高等数学: [高数], 线性代数: [线代], 大学物理: [大物], 数据结构: [], 概率论: [], 法律与社会: []}}
  canteen: {values: {一食堂: [一餐], 二食堂: [二餐], 清真食堂: [], 教工餐厅: []}}
  campus: {values: {本部: [老校区], 东校区: [东区], 南校区: [南区], 医学院: []}}
  teacher: {values: [王建国, 李慧, 陈明], open: true}
  gear: {values: {投影仪: [投影], 话筒: [麦克风], 白板: [], 插线板: [排插]}}
  pin: {pattern: '[0-9]{6}'}
nodes:
  help: {text: 我可以帮你处理教务、图书馆和校园生活的事。}
  study_help: {text: 教务方面我可以查课表、查成绩、选课。}
  library_help: {text: 图书馆方面我可以找书、续借、约座位。}
  no_topup: {text: 没有充值，请到卡务中心办理。}
  no_major: {text: 转专业请到教务处办理。, examples: [我要转专业, 怎么申请转专业, 想换个专业, 转专业需要什么条件]}
skills:
  timetable:
    namespace: study
    title: 课表
    description: 查看某一天要上的课
    aliases: [课表, 查课表]
    repeatable: true
    examples: ["[明天](date)有什么课", "看下[周五](date)的课表", "[今天](date)要上哪几节课", "[周一](date)有课吗", 我的课程安排]
    slots: {date: {type: date, default: 今天}}
  grade:
    namespace: study
    title: 成绩查询
    description: 查询一门课的考试成绩
    aliases: [成绩, 查成绩, 查分]
    positive_keywords: [成绩, 分数]
    negative_keywords: [四六级]
    repeatable: true
    examples: ["[高数](course)考了多少分", "查一下[线代](course)的成绩", "[大物](course)成绩出了吗", "我[概率论](course)及格没有", 期末分数是多少]
    slots: {course: {type: course, required: true, ask_text: [查哪门课？, 请说课程名，比如高数。]}}
  grade_rank:
    namespace: study
    title: 成绩排名
    after: [grade]
    aliases: [排第几, 看排名]
    slots: {course: {type: course}}
  enroll:
    namespace: study
    title: 选课
    description: 选修一门课程
    aliases: [选课]
    examples: ["我要选[数据结构](course)", "帮我选上[线代](course)", "选修[概率论](course)这门课", "把[大物](course)加进我的选课单"]
    slots: {course: {type: course, required: true, ask_text: 选哪门课？}}
    confirm_text: "确定选{course}吗？"
  leave:
    namespace: study
    title: 请假
    description: 向辅导员提交请假申请
    aliases: [请假, 写假条]
    examples: ["[明天](date)我要请假", "[周五](date)请假，原因是[发烧](reason)", "因为[看牙](reason)想请个假", 帮我交一张请假条]
    slots:
      date: {type: date, required: true, ask_text: 哪天请假？}
      reason: {type: string, required: true, ask_text: 请假原因是什么？}
  office_hour:
    namespace: study
    title: 约答疑
    description: 预约老师的答疑时间
    aliases: [约答疑, 预约答疑]
    positive_keywords: [答疑]
    examples: ["约[李慧](teacher)[明天下午两点](when)答疑", "我想找[陈明](teacher)答疑", "[周五上午十点](when)约个答疑", 想约老师当面问问题]
    slots:
      teacher: {type: teacher, required: true, ask_text: 约哪位老师？}
      when: {type: datetime, required: true, ask_text: 约什么时间？}
  room:
    namespace: study
    title: 教室申请
    description: 借用教室办活动
    aliases: [预约, 借教室]
    examples: ["借一间[30](people)人的教室", "[周五](date)想借个教室", "申请[明天](date)能坐[五十](people)人的教室", 社团活动要用教室]
    slots:
      people: {type: integer, required: true, min: 5, max: 200, ask_text: 多少人？}
      media: {type: boolean, required: true, ask_text: 需要多媒体吗？}
      date: {type: date, required: true, ask_text: 哪天用？}
  gear:
    namespace: study
    title: 借器材
    aliases: [借器材]
    examples: ["借一个[话筒](items)", "我要借[投影仪](items)和[白板](items)", "能借用一下[插线板](items)吗", 活动需要借点设备]
    slots: {items: {type: gear, multiple: true, required: true, ask_text: 借哪些器材？}}
  attendance:
    namespace: study
    title: 考勤记录
    aliases: [查考勤]
    positive_keywords: [考勤, 签到]
    examples: ["查[昨天](date)的考勤", "[周一](date)我签到了吗", "[3月2日](date)的考勤记录", 看看我有没有缺勤]
    slots: {date: {type: date, prefer: past, required: true, ask_text: 查哪天的考勤？}}
  lecture_on:
    namespace: study
    title: 讲座通知
    description: 订阅学术讲座的通知
    aliases: [讲座通知, 订阅讲座通知]
    block_prefixes: [别再推, 少给我发]
    negated: lecture_off
    examples: [有讲座就通知我, 给我推送讲座消息, 我想收到讲座通知, 开启讲座推送]
  lecture_off: {namespace: study, title: 关闭讲座通知, description: 不再接收讲座的通知, aliases: [关闭讲座通知]}
  book_search:
    namespace: library
    title: 找书
    description: 检索图书馆的馆藏
    aliases: [找书, 查馆藏]
    examples: ["图书馆有没有《[三体](title)》", "帮我找《[围城](title)》", "找一本叫[活着](title)的书", "查下《[红楼梦](title)》的馆藏"]
    slots: {title: {type: string, required: true, ask_text: 书名是什么？}}
  renew: {namespace: library, title: 续借, description: 续借快到期的图书, aliases: [续借, 续借图书], positive_keywords: [续借]}
  seat:
    namespace: library
    title: 自习座位
    description: 预约图书馆的自习座位
    aliases: [预约, 约座位, 占座]
    examples: ["约[下午两点](time)的座位", "[晚上七点](time)占个座，坐[两小时](duration)", "订个自习座位[三个小时](duration)", 图书馆帮我留个位子]
    slots:
      time: {type: time, required: true, ask_text: 几点开始？}
      duration: {type: duration, required: true, ask_text: 坐多久？}
    fallback: nodes.ask_time
  print:
    namespace: library
    title: 打印
    aliases: [打印, 打印文件]
    examples: ["打印[三](copies)份", "帮我打[5](copies)份讲义", "按[80%](scale)缩放打印[两](copies)份", 把论文打印出来]
    slots:
      copies: {type: integer, required: true, min: 1, max: 50, ask_text: 打几份？}
      scale: {type: percent}
  topup:
    namespace: living
    title: 饭卡充值
    description: 给校园卡充钱
    aliases: [充饭卡, 饭卡充值]
    examples: ["饭卡充[50元](amount)", "给校园卡充[一百块](amount)", "往卡里充[30](amount)", 我要给饭卡充钱]
    slots: {amount: {type: money, required: true, min: 1, max: 500, ask_text: 充多少？}}
    confirm_text: "给饭卡充{amount}，对吗？"
    fallback: nodes.no_topup
  card_balance: {namespace: living, title: 饭卡余额, description: 查看校园卡里还剩多少钱, aliases: [余额, 饭卡余额], priority: 1, examples: [饭卡还有多少钱, 校园卡里剩多少, 查一下卡里的余额]}
  print_balance: {namespace: library, title: 文印额度, aliases: [余额, 文印额度]}
  card_lost:
    namespace: living
    title: 挂失
    aliases: [挂失, 挂失校园卡]
    thresholds: {execute: 1.0, confirm: 0.5}
    examples: [我的校园卡丢了, 饭卡找不到了, 给我的校园卡办挂失, 学生卡掉了要挂失]
    slots: {pin: {type: pin, required: true, sensitive: true, ask_text: 请输入六位查询密码。}}
  spending:
    namespace: living
    title: 消费记录
    aliases: [消费记录]
    examples: ["[上个月](period)花了多少钱", "查[本周](period)的消费记录", "[这个月](period)的刷卡明细"]
    slots: {period: {type: date_range, prefer: past, required: true, ask_text: 查哪段时间？}}
  menu:
    namespace: living
    title: 食堂菜单
    aliases: [菜单, 查菜单]
    repeatable: true
    examples: ["[一食堂](canteen)[今天](date)有什么菜", "[二餐](canteen)吃什么", "看看[清真食堂](canteen)[明天](date)的菜单", 食堂有啥好吃的]
    slots:
      canteen: {type: canteen, required: true, ask_text: 哪个食堂？}
      date: {type: date, default: 今天}
  shuttle:
    namespace: living
    title: 订校车
    aliases: [订校车]
    positive_keywords: [校车, 班车]
    examples: ["订[明天](date)从[本部](origin)到[东校区](destination)的校车", "坐校车去[南区](destination)", "[医学院](origin)到[本部](destination)的班车订一个", "从[东区](origin)出发的校车"]
    slots:
      origin: {type: campus, required: true, ask_text: 从哪里上车？}
      destination: {type: campus, required: true, ask_text: 到哪里？}
      date: {type: date, required: true, ask_text: 哪天？}
  run_log:
    namespace: living
    title: 校园跑打卡
    aliases: [跑步打卡]
    examples: ["跑步打卡[3](km)公里", "我跑了[2.4](km)公里", "校园跑记[五](km)公里"]
    slots: {km: {type: number, required: true, min: 0, max: 20, ask_text: 跑了几公里？}}
  memo:
    namespace: living
    title: 备忘
    aliases: [记备忘]
    examples: ["[明天上午九点](when)提醒我[交作业](content)", "提醒我[还书](content)", "[今晚八点](when)提醒我[开组会](content)"]
    slots:
      content: {type: string, required: true, ask_text: 提醒什么？}
      when: {type: datetime, required: true, ask_text: 什么时候？}
