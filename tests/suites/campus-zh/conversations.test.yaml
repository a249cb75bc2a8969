# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-03-10T10:00:00+08:00"   # a Wednesday
conversations:
  - name: "match: politeness around an alias"
    turns:
      - user: "劳驾帮忙续借一下，多谢啦～"
        calls: [{skill: renew}]

  - name: "match: traditional and invisible characters"
    turns:
      - user: "飯卡\u200b餘額"
        calls: [{skill: card_balance}]

  - name: "match: an alias inside a remark"
    turns:
      - user: "我室友的课表贴得满墙都是"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: a negative keyword"
    turns:
      - user: "四六级成绩怎么查"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: paraphrase, topic first"
    turns:
      - user: "线代我到底考了几分啊"
        calls: [{skill: grade, slots: {course: 线性代数}}]

  - name: "match: paraphrase, classes"
    turns:
      - user: "后天都有啥课来着"
        calls: [{skill: timetable, slots: {date: "2027-03-12"}}]

  - name: "match: paraphrase, food"
    turns:
      - user: "二餐明儿有些什么菜"
        calls: [{skill: menu, slots: {canteen: 二食堂, date: "2027-03-11"}}]

  - name: "match: paraphrase, no examples"
    turns:
      - user: "借的书快到期了，想续借"
        calls: [{skill: renew}]

  - name: "match: a quoted title is not negated or split"
    turns:
      - user: "帮我找《别再请假，然后选课》"
        calls: [{skill: book_search, slots: {title: 别再请假，然后选课}}]

  - name: "negation: goes to the opposite"
    turns:
      - user: "我不想收讲座通知了"
        calls: [{skill: lecture_off}]

  - name: "negation: after the topic"
    turns:
      - user: "讲座通知就不必发了"
        calls: [{skill: lecture_off}]

  - name: "negation: a block prefix"
    turns:
      - user: "少给我发讲座消息"
        calls: [{skill: lecture_off}]

  - name: "negation: an undoing verb"
    turns:
      - user: "停掉讲座通知"
        calls: [{skill: lecture_off}]

  - name: "negation: with no opposite"
    turns:
      - user: "先甭续借"
        prompt: {kind: cancelled}

  - name: "negation: its own clause"
    turns:
      - user: "不必查成绩了，看下明天的课表"
        calls: [{skill: timetable, slots: {date: "2027-03-11"}}]

  - name: "negation: A-not-A negates nothing"
    turns:
      - user: "能不能帮我查下大物的成绩"
        calls: [{skill: grade, slots: {course: 大学物理}}]

  - name: "negation: do not forget"
    turns:
      - user: "可别忘记续借图书"
        calls: [{skill: renew}]

  - name: "slot: order and synonyms"
    turns:
      - user: "订校车"
        prompt: {kind: ask, skill: shuttle, slot: origin}
      - user: "我在老校区"
        prompt: {kind: ask, skill: shuttle, slot: destination}
      - user: "南区吧"
        prompt: {kind: ask, skill: shuttle, slot: date}
      - user: "礼拜五"
        calls: [{skill: shuttle, slots: {origin: 本部, destination: 南校区, date: "2027-03-12"}}]

  - name: "slot: one answer fills three"
    turns:
      - user: "订校车"
        prompt: {kind: ask, skill: shuttle, slot: origin}
      - user: "大后天去医学院，从东区走"
        calls: [{skill: shuttle, slots: {origin: 东校区, destination: 医学院, date: "2027-03-13"}}]

  - name: "slot: a value for another slot"
    turns:
      - user: "借教室"
        prompt: {kind: ask, skill: room, slot: people}
      - user: "下周二用"
        prompt: {kind: ask, skill: room, slot: people}
      - user: "四十来个人吧，就按40算"
        prompt: {kind: ask, skill: room, slot: media}
      - user: "得要"
        calls: [{skill: room, slots: {people: 40, media: true, date: "2027-03-16"}}]

  - name: "slot: no is a value"
    turns:
      - user: "借一间20人的教室"
        prompt: {kind: ask, skill: room, slot: media}
      - user: "用不着"
        prompt: {kind: ask, skill: room, slot: date}
      - user: "这周六"
        calls: [{skill: room, slots: {people: 20, media: false, date: "2027-03-13"}}]

  - name: "slot: rival values"
    turns:
      - user: "查一下高数或者线代的成绩"
        prompt: {kind: ask, skill: grade, slot: course}
      - user: "线代那门"
        calls: [{skill: grade, slots: {course: 线性代数}}]

  - name: "slot: an open entity"
    turns:
      - user: "约答疑"
        prompt: {kind: ask, skill: office_hour, slot: teacher}
      - user: "欧阳雪"
        prompt: {kind: ask, skill: office_hour, slot: when}
      - user: "周五下午三点一刻"
        calls: [{skill: office_hour, slots: {teacher: 欧阳雪, when: "2027-03-12T15:15:00+08:00"}}]

  - name: "slot: a closed entity and the second wording"
    turns:
      - user: "查分"
        prompt: {kind: ask, skill: grade, slot: course, text: "查哪门课？"}
      - user: "量子力学"
        prompt: {kind: ask, skill: grade, slot: course, text: "请说课程名，比如高数。"}
      - user: "大物"
        calls: [{skill: grade, slots: {course: 大学物理}}]

  - name: "slot: a filler is no free text"
    turns:
      - user: "明天我要请假"
        prompt: {kind: ask, skill: leave, slot: reason}
      - user: "唔……"
        prompt: {kind: ask, skill: leave, slot: reason}
      - user: "肚子不舒服"
        calls: [{skill: leave, slots: {reason: 肚子不舒服, date: "2027-03-11"}}]

  - name: "slot: free text with a negation"
    turns:
      - user: "周五我要请假"
        prompt: {kind: ask, skill: leave, slot: reason}
      - user: "家里有事来不了"
        calls: [{skill: leave, slots: {reason: 家里有事来不了}}]

  - name: "slot: a request inside free text"
    turns:
      - user: "今晚九点提醒我充饭卡"
        calls: [{skill: memo, slots: {content: 充饭卡, when: "2027-03-10T21:00:00+08:00"}}]

  - name: "slot: a negation inside free text"
    turns:
      - user: "明早八点提醒我不要迟到"
        calls: [{skill: memo, slots: {content: 不要迟到, when: "2027-03-11T08:00:00+08:00"}}]

  - name: "value: a list"
    turns:
      - user: "我想借麦克风、排插还有白板"
        calls: [{skill: gear, slots: {items: [话筒, 插线板, 白板]}}]

  - name: "value: a connector inside a value"
    turns:
      - user: "法律与社会考了多少分"
        calls: [{skill: grade, slots: {course: 法律与社会}}]

  - name: "value: a decimal and zero"
    turns:
      - user: "刚跑了三点五公里，打个卡"
        calls: [{skill: run_log, slots: {km: 3.5}}]
      - user: "跑步打卡"
        prompt: {kind: ask, skill: run_log, slot: km}
      - user: "零"
        calls: [{skill: run_log, slots: {km: 0}}]

  - name: "value: a percent and an integer"
    turns:
      - user: "按百分之七十五缩放打印十二份"
        calls: [{skill: print, slots: {copies: 12, scale: 75}}]

  - name: "value: out of range"
    turns:
      - user: "打印200份"
        prompt: {kind: ask, skill: print, slot: copies}
      - user: "那就二十份好了"
        calls: [{skill: print, slots: {copies: 20}}]

  - name: "value: time and duration"
    turns:
      - user: "占座"
        prompt: {kind: ask, skill: seat, slot: time}
      - user: "两点半"
        prompt: {kind: ask, skill: seat, slot: duration}
      - user: "一个半钟头"
        calls: [{skill: seat, slots: {time: "14:30:00", duration: 5400}}]

  - name: "value: a past weekday"
    turns:
      - user: "周五的考勤帮我查查"
        calls: [{skill: attendance, slots: {date: "2027-03-05"}}]

  - name: "value: a past date"
    turns:
      - user: "查12月20号的考勤"
        calls: [{skill: attendance, slots: {date: "2026-12-20"}}]

  - name: "value: a range"
    turns:
      - user: "上礼拜的消费记录给我看看"
        calls: [{skill: spending, slots: {period: {start: "2027-03-01", end: "2027-03-07"}}}]

  - name: "value: an unsettled half of the day"
    turns:
      - user: "后天八点提醒我交论文"
        prompt: {kind: ask, skill: memo, slot: when}
      - user: "晚上的"
        calls: [{skill: memo, slots: {content: 交论文, when: "2027-03-12T20:00:00+08:00"}}]

  - name: "value: a meal settles the half"
    turns:
      - user: "明天六点提醒我吃晚饭"
        calls: [{skill: memo, slots: {when: "2027-03-11T18:00:00+08:00"}}]

  - name: "value: a pattern takes no part of a number"
    turns:
      - user: "挂失"
        prompt: {kind: ask, skill: card_lost, slot: pin}
      - user: "20270310123"
        prompt: {kind: ask, skill: card_lost, slot: pin}
      - user: "密码是００８８１２"
        calls: [{skill: card_lost, slots: {pin: "008812"}}]

  - name: "confirm: a guess is confirmed once"
    turns:
      - user: "我的校园卡好像丢了"
        prompt: {kind: confirm, skill: card_lost}
      - user: "没错儿"
        prompt: {kind: ask, skill: card_lost, slot: pin}
      - user: "135790"
        calls: [{skill: card_lost, slots: {pin: "135790"}}]

  - name: "confirm: yes, and no second run"
    turns:
      - user: "饭卡里充个八十块"
        prompt: {kind: confirm, skill: topup}
      - user: "行，充吧"
        calls: [{skill: topup, slots: {amount: {amount: "80", currency: CNY}}}]
      - user: "行"
        prompt: any

  - name: "confirm: no cancels"
    turns:
      - user: "我要选概率论"
        prompt: {kind: confirm, skill: enroll, text: "确定选概率论吗？"}
      - user: "还是不了"
        prompt: {kind: cancelled}

  - name: "confirm: unsure is no yes"
    turns:
      - user: "我要选线代"
        prompt: {kind: confirm, skill: enroll}
      - user: "我还拿不准"
        prompt: {kind: confirm, skill: enroll}
      - user: "妥了"
        calls: [{skill: enroll, slots: {course: 线性代数}}]

  - name: "confirm: a stale yes"
    turns:
      - user: "我要选线代"
        prompt: {kind: confirm, skill: enroll}
      - user: "可以的"
        now: "2027-03-11T10:00:00+08:00"
        prompt: any

  - name: "clarify: part of a title"
    turns:
      - user: "预约"
        prompt: {kind: clarify, options: [room, seat]}
      - user: "座位那个"
        prompt: {kind: ask, skill: seat, slot: time}

  - name: "clarify: yes chooses nothing, an id does"
    turns:
      - user: "预约"
        prompt: {kind: clarify, options: [room, seat]}
      - user: "好呀"
        prompt: {kind: clarify, options: [room, seat]}
      - user: "room"
        prompt: {kind: ask, skill: room, slot: people}

  - name: "clarify: a position among values"
    turns:
      - user: "查一下高数或者线代的成绩"
        prompt: {kind: ask, skill: grade, slot: course}
      - user: "后面那个"
        calls: [{skill: grade, slots: {course: 线性代数}}]

  - name: "correction: at the confirmation"
    turns:
      - user: "我要选大物"
        prompt: {kind: confirm, skill: enroll}
      - user: "说错了，是数据结构"
        prompt: {kind: confirm, skill: enroll, text: "确定选数据结构吗？"}
      - user: "嗯对"
        calls: [{skill: enroll, slots: {course: 数据结构}}]

  - name: "correction: not this but that"
    turns:
      - user: "饭卡充50元"
        prompt: {kind: confirm, skill: topup}
      - user: "不是50，是150元"
        prompt: {kind: confirm, skill: topup}
      - user: "没问题"
        calls: [{skill: topup, slots: {amount: {amount: "150", currency: CNY}}}]

  - name: "correction: an earlier slot"
    turns:
      - user: "借一间30人的教室"
        prompt: {kind: ask, skill: room, slot: media}
      - user: "等下，人数换成60"
        prompt: {kind: ask, skill: room, slot: media}
      - user: "需要的"
        prompt: {kind: ask, skill: room, slot: date}
      - user: "明天"
        calls: [{skill: room, slots: {people: 60, media: true}}]

  - name: "correction: after a call"
    turns:
      - user: "一餐明天有什么菜"
        calls: [{skill: menu, slots: {canteen: 一食堂}}]
      - user: "打错了，二餐"
        calls: [{skill: menu, slots: {canteen: 二食堂, date: "2027-03-11"}}]

  - name: "digression: the question returns"
    turns:
      - user: "充饭卡"
        prompt: {kind: ask, skill: topup, slot: amount}
      - user: "对了我饭卡还剩多少钱"
        calls: [{skill: card_balance}]
        prompt: {kind: ask, skill: topup, slot: amount}
      - user: "一百五"
        prompt: {kind: confirm, skill: topup}

  - name: "digression: its number stays its own"
    turns:
      - user: "借教室"
        prompt: {kind: ask, skill: room, slot: people}
      - user: "先帮我打印8份"
        calls: [{skill: print, slots: {copies: 8}}]
        prompt: {kind: ask, skill: room, slot: people}

  - name: "digression: a request is no free text"
    turns:
      - user: "找书"
        prompt: {kind: ask, skill: book_search, slot: title}
      - user: "查课表"
        calls: [{skill: timetable}]
        prompt: {kind: ask, skill: book_search, slot: title}

  - name: "digression: replacing the form"
    turns:
      - user: "订校车"
        prompt: {kind: ask, skill: shuttle, slot: origin}
      - user: "换成查课表吧"
        calls: [{skill: timetable}]

  - name: "cancel: drops nested forms"
    turns:
      - user: "订校车"
        prompt: {kind: ask, skill: shuttle, slot: origin}
      - user: "查成绩"
        prompt: {kind: ask, skill: grade, slot: course}
      - user: "都不弄了"
        prompt: {kind: cancelled}
      - user: "续借"
        calls: [{skill: renew}]

  - name: "cancel: at a free-text question"
    turns:
      - user: "找书"
        prompt: {kind: ask, skill: book_search, slot: title}
      - user: "当我没说"
        prompt: {kind: cancelled}

  - name: "cancel: trailing"
    turns:
      - user: "帮我续借，哎还是算了吧"
        prompt: any

  - name: "multi: in order"
    turns:
      - user: "先查课表，接着续借，顺便看下饭卡余额"
        calls: [{skill: timetable}, {skill: renew}, {skill: card_balance}]

  - name: "multi: a question holds back"
    turns:
      - user: "查成绩，完了再续借"
        prompt: {kind: ask, skill: grade, slot: course}
      - user: "高数"
        calls: [{skill: grade, slots: {course: 高等数学}}, {skill: renew}]

  - name: "multi: a shared value"
    turns:
      - user: "看下明天的课表和一食堂的菜单"
        calls: [{skill: timetable, slots: {date: "2027-03-11"}}, {skill: menu, slots: {canteen: 一食堂, date: "2027-03-11"}}]

  - name: "multi: unsupported is not dropped"
    turns:
      - user: "查课表，另外我想转专业"
        calls: [{skill: timetable}]
        prompt: {kind: fallback, text: "转专业请到教务处办理。"}

  - name: "followup: fragments"
    turns:
      - user: "一食堂今天有什么菜"
        calls: [{skill: menu}]
      - user: "教工餐厅那边呢"
        calls: [{skill: menu, slots: {canteen: 教工餐厅}}]
      - user: "换周五看看"
        calls: [{skill: menu, slots: {canteen: 教工餐厅, date: "2027-03-12"}}]

  - name: "followup: not repeatable"
    turns:
      - user: "打印三份"
        calls: [{skill: print, slots: {copies: 3}}]
      - user: "那五份呢"
        prompt: {kind: confirm, skill: print}
      - user: "是滴"
        calls: [{skill: print, slots: {copies: 5}}]

  - name: "followup: a new request starts empty"
    turns:
      - user: "高数考了多少分"
        calls: [{skill: grade}]
      - user: "查成绩"
        prompt: {kind: ask, skill: grade, slot: course}

  - name: "context: after inherits, only right after"
    turns:
      - user: "看排名"
        prompt: {kind: [fallback, confirm, clarify]}
      - user: "线代考了多少分"
        calls: [{skill: grade}]
      - user: "排第几呀"
        calls: [{skill: grade_rank, slots: {course: 线性代数}}]

  - name: "context: priority, then namespace"
    turns:
      - user: "余额"
        calls: [{skill: card_balance}]
      - user: "续借"
        calls: [{skill: renew}]
      - user: "余额"
        calls: [{skill: print_balance}]

  - name: "context: a form expires"
    turns:
      - user: "查成绩"
        prompt: {kind: ask, skill: grade, slot: course}
      - user: "续借"
        now: "2027-03-10T12:00:00+08:00"
        calls: [{skill: renew}]

  - name: "fallback: unrelated"
    turns:
      - user: "企鹅冬天会不会冻脚"
        prompt: {kind: fallback, text: "我可以帮你处理教务、图书馆和校园生活的事。"}

  - name: "fallback: the skill's node"
    turns:
      - user: "充饭卡"
        prompt: {kind: ask, skill: topup, slot: amount}
      - user: "额"
        prompt: {kind: ask, skill: topup, slot: amount}
      - user: "emmm"
        prompt: {kind: fallback, text: "没有充值，请到卡务中心办理。"}

  - name: "fallback: progress does not reset"
    turns:
      - user: "借教室"
        prompt: {kind: ask, skill: room, slot: people}
      - user: "那个啥"
        prompt: {kind: ask, skill: room, slot: people}
      - user: "三十人"
        prompt: {kind: ask, skill: room, slot: media}
      - user: "不晓得"
        prompt: {kind: fallback, text: "教务方面我可以查课表、查成绩、选课。"}

  - name: "fallback: its own question"
    turns:
      - user: "占座"
        prompt: {kind: ask, skill: seat, slot: time}
      - user: "啊这"
        prompt: {kind: ask, skill: seat, slot: time}
      - user: "额"
        prompt: {kind: fallback, text: 几点开始？}

  - name: "option: allowed"
    turns:
      - user: "续借"
        allowed: [timetable]
        prompt: {kind: fallback}
      - user: "课表"
        allowed: [timetable]
        calls: [{skill: timetable}]
      - user: "课表"
        allowed: []
        prompt: {kind: fallback}

  - name: "option: allowed covers negated"
    turns:
      - user: "别再推讲座通知"
        allowed: [lecture_on]
        prompt: any

  - name: "option: namespace"
    turns:
      - user: "预约"
        namespace: library
        prompt: {kind: ask, skill: seat, slot: time}

  - name: "option: namespace fallback"
    turns:
      - user: "火星上有水吗"
        namespace: library
        prompt: {kind: fallback, text: "图书馆方面我可以找书、续借、约座位。"}

  - name: "option: candidates"
    turns:
      - user: "余额"
        candidates: [print_balance, renew]
        calls: [{skill: print_balance}]

  - name: "option: entities"
    turns:
      - user: "数字电路考了多少分"
        entities: {course: [数字电路]}
        calls: [{skill: grade, slots: {course: 数字电路}}]

  - name: "option: a repeated message"
    turns:
      - user: "订校车"
        prompt: {kind: ask, skill: shuttle, slot: origin}
      - user: "本部"
        message_id: a1
        prompt: {kind: ask, skill: shuttle, slot: destination}
      - user: "本部"
        message_id: a1
        prompt: {kind: ask, skill: shuttle, slot: destination}
