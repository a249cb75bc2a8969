# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-01-06T10:00:00+08:00"   # a Wednesday
conversations:

  - name: "match: a whole request"
    turns:
      - user: "后天骨科谁出诊"
        calls: [{"skill": "roster", "slots": {"dept": "骨科", "date": "2027-01-08"}}]

  - name: "match: an alias in a remark"
    turns:
      - user: "我们厂这个月的排班真是累死人"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: politeness"
    turns:
      - user: "劳驾叫护士，辛苦啦～"
        calls: [{"skill": "nurse"}]

  - name: "match: width and case"
    turns:
      - user: "ＣＴ须知"
        calls: [{"skill": "ct_prep"}]

  - name: "match: traditional"
    turns:
      - user: "預約掛號"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}

  - name: "match: a value alone is an alias"
    turns:
      - user: "儿科"
        calls: [{"skill": "kids_guide"}]

  - name: "match: a negative keyword"
    turns:
      - user: "查一下儿科护士的排班"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: paraphrase, report"
    turns:
      - user: "我抽血的结果出来没有啊"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}

  - name: "match: paraphrase, price"
    turns:
      - user: "开瑞坦卖多少钱一盒"
        calls: [{"skill": "price", "slots": {"drug": "氯雷他定"}}]

  - name: "match: paraphrase, close is not open"
    turns:
      - user: "帮忙把窗帘给拉上呗"
        calls: [{"skill": "curtain_close"}]

  - name: "match: no examples"
    turns:
      - user: "做CT前要注意些什么"
        calls: [{"skill": "ct_prep"}]

  - name: "negation: wanted"
    turns:
      - user: "需要服药提醒"
        prompt: {"kind": "confirm", "skill": "pill_alert"}
      - user: "嗯呐，没错"
        calls: [{"skill": "pill_alert"}]

  - name: "negation: to the opposite"
    turns:
      - user: "我不需要服药提醒了"
        calls: [{"skill": "pill_alert_off"}]

  - name: "negation: block prefix"
    turns:
      - user: "别再催我吃药了"
        calls: [{"skill": "pill_alert_off"}]

  - name: "negation: undoing verb"
    turns:
      - user: "把服药提醒停掉"
        calls: [{"skill": "pill_alert_off"}]

  - name: "negation: nothing runs"
    turns:
      - user: "甭叫护士"
        prompt: "any"
      - user: "先不必开窗帘"
        prompt: "any"
      - user: "没让你叫护士"
        prompt: "any"

  - name: "negation: after the request"
    turns:
      - user: "叫护士就免了"
        prompt: "any"

  - name: "negation: only the wanted one"
    turns:
      - user: "无需叫护士，拉上窗帘就行"
        calls: [{"skill": "curtain_close"}]

  - name: "negation: 不舒服 negates nothing"
    turns:
      - user: "我有点不舒服，叫护士"
        calls: [{"skill": "nurse"}]

  - name: "negation: 能不能 and 有没有"
    turns:
      - user: "能不能把窗帘拉开"
        calls: [{"skill": "curtain_open"}]
      - user: "明天眼科有没有医生出诊"
        calls: [{"skill": "roster", "slots": {"dept": "眼科", "date": "2027-01-07"}}]

  - name: "negation: 不要忘记"
    turns:
      - user: "不要忘记叫护士"
        calls: [{"skill": "nurse"}]

  - name: "slot: the answer beats an alias"
    turns:
      - user: "查排班"
        prompt: {"kind": "ask", "skill": "roster", "slot": "dept"}
      - user: "儿科"
        calls: [{"skill": "roster", "slots": {"dept": "儿科", "date": "2027-01-06"}}]

  - name: "slot: an answer replaces a default"
    turns:
      - user: "查排班"
        prompt: {"kind": "ask", "skill": "roster", "slot": "dept"}
      - user: "牙科吧，大后天的"
        calls: [{"skill": "roster", "slots": {"dept": "口腔科", "date": "2027-01-09"}}]

  - name: "slot: an open entity"
    turns:
      - user: "查药价"
        prompt: {"kind": "ask", "skill": "price", "slot": "drug"}
      - user: "奥美拉唑"
        calls: [{"skill": "price", "slots": {"drug": "奥美拉唑"}}]

  - name: "slot: not knowing is no name"
    turns:
      - user: "查药价"
        prompt: {"kind": "ask", "skill": "price", "slot": "drug"}
      - user: "我也记不清了"
        prompt: {"kind": "ask", "skill": "price", "slot": "drug"}

  - name: "slot: a closed entity"
    turns:
      - user: "挂号"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}
      - user: "魔法科"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept", "text": "请说科室名，比如眼科。"}

  - name: "slot: in order"
    turns:
      - user: "挂号"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}
      - user: "五官科"
        prompt: {"kind": "ask", "skill": "register", "slot": "date"}
      - user: "礼拜五"
        prompt: {"kind": "ask", "skill": "register", "slot": "insured"}
      - user: "用的"
        calls: [{"skill": "register", "slots": {"dept": "耳鼻喉科", "date": "2027-01-08", "insured": true}}]

  - name: "slot: three at once"
    turns:
      - user: "订班车"
        prompt: {"kind": "ask", "skill": "shuttle", "slot": "origin"}
      - user: "明儿从本部去南院"
        calls: [{"skill": "shuttle", "slots": {"origin": "总院", "destination": "南院", "date": "2027-01-07"}}]

  - name: "slot: destination only"
    turns:
      - user: "订去东院的班车"
        prompt: {"kind": "ask", "skill": "shuttle", "slot": "origin"}
      - user: "我在西院"
        prompt: {"kind": "ask", "skill": "shuttle", "slot": "date"}
      - user: "下个月3号"
        calls: [{"skill": "shuttle", "slots": {"origin": "西院", "destination": "东院", "date": "2027-02-03"}}]

  - name: "slot: rivals"
    turns:
      - user: "查4401或者4402的报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "后面那个"
        calls: [{"skill": "report", "slots": {"serial": "4402"}}]

  - name: "slot: a filler"
    turns:
      - user: "挂个眼科的号"
        prompt: {"kind": "ask", "skill": "register", "slot": "date"}
      - user: "额……"
        prompt: {"kind": "ask", "skill": "register", "slot": "date", "text": "请说一个日期。"}
      - user: "下礼拜一"
        prompt: {"kind": "ask", "skill": "register", "slot": "insured"}
      - user: "不用医保"
        calls: [{"skill": "register", "slots": {"date": "2027-01-11", "insured": false}}]

  - name: "slot: a string as typed"
    turns:
      - user: "约护工"
        prompt: {"kind": "ask", "skill": "carer", "slot": "task"}
      - user: "推我去做MRI檢查"
        prompt: {"kind": "ask", "skill": "carer", "slot": "when"}
      - user: "明早八点一刻"
        calls: [{"skill": "carer", "slots": {"task": "推我去做MRI檢查", "when": "2027-01-07T08:15:00+08:00"}}]

  - name: "slot: a filler is no string"
    turns:
      - user: "约护工"
        prompt: {"kind": "ask", "skill": "carer", "slot": "task"}
      - user: "让我想想哈"
        prompt: {"kind": "ask", "skill": "carer", "slot": "task"}

  - name: "value: zero"
    turns:
      - user: "疼痛评分零分"
        calls: [{"skill": "pain", "slots": {"score": 0}}]

  - name: "value: no"
    turns:
      - user: "挂明天骨科的号"
        prompt: {"kind": "ask", "skill": "register", "slot": "insured"}
      - user: "不了"
        calls: [{"skill": "register", "slots": {"insured": false}}]

  - name: "value: a spoken decimal"
    turns:
      - user: "体温三十七度五"
        calls: [{"skill": "temp", "slots": {"value": 37.5}}]

  - name: "value: a duration"
    turns:
      - user: "吸氧一个半钟头"
        calls: [{"skill": "oxygen", "slots": {"duration": 5400}}]

  - name: "value: a quarter"
    turns:
      - user: "吸氧"
        prompt: {"kind": "ask", "skill": "oxygen", "slot": "duration"}
      - user: "一刻钟吧"
        calls: [{"skill": "oxygen", "slots": {"duration": 900}}]

  - name: "value: out of range"
    turns:
      - user: "疼痛评分15分"
        prompt: {"kind": "ask", "skill": "pain", "slot": "score"}
      - user: "那就八分"
        calls: [{"skill": "pain", "slots": {"score": 8}}]

  - name: "value: spoken money"
    turns:
      - user: "充值两百五"
        prompt: {"kind": "confirm", "skill": "topup"}
      - user: "妥了"
        calls: [{"skill": "topup", "slots": {"amount": {"amount": "250", "currency": null}}}]

  - name: "value: a list"
    turns:
      - user: "订餐要云吞、豆浆还有鸡蛋羹"
        calls: [{"skill": "meal", "slots": {"items": ["馄饨", "豆浆", "蒸蛋"]}}]

  - name: "value: datetime and string"
    turns:
      - user: "后天傍晚六点让护工来洗头"
        calls: [{"skill": "carer", "slots": {"task": "洗头", "when": "2027-01-08T18:00:00+08:00"}}]

  - name: "value: half of the day"
    turns:
      - user: "后天四点让护工来洗头"
        prompt: {"kind": "ask", "skill": "carer", "slot": "when"}
      - user: "下午的"
        calls: [{"skill": "carer", "slots": {"when": "2027-01-08T16:00:00+08:00"}}]

  - name: "value: no year, no part of a number"
    turns:
      - user: "查报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "2026年11月做的"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "单号0731"
        calls: [{"skill": "report", "slots": {"serial": "0731"}}]
      - user: "查13800138000的报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}

  - name: "value: a request in free text"
    turns:
      - user: "今晚九点让护工来关窗帘"
        calls: [{"skill": "carer", "slots": {"task": "关窗帘"}}]

  - name: "confirm: a guess, once"
    turns:
      - user: "想让你们药房把药送到家"
        prompt: {"kind": "confirm", "skill": "deliver"}
      - user: "是滴"
        prompt: {"kind": "ask", "skill": "deliver", "slot": "drug"}
      - user: "芬必得"
        prompt: {"kind": "ask", "skill": "deliver", "slot": "boxes"}
      - user: "俩"
        calls: [{"skill": "deliver", "slots": {"drug": "布洛芬", "boxes": 2}}]

  - name: "confirm: a denied guess"
    turns:
      - user: "想让你们药房把药送到家"
        prompt: {"kind": "confirm", "skill": "deliver"}
      - user: "不是这个意思"
        prompt: {"kind": ["fallback", "cancelled", "clarify"]}
      - user: "叫护士"
        calls: [{"skill": "nurse"}]

  - name: "confirm: no cancels"
    turns:
      - user: "退号4401"
        prompt: {"kind": "confirm", "skill": "unregister"}
      - user: "还是别了"
        prompt: {"kind": "cancelled"}

  - name: "confirm: unsure is no yes"
    turns:
      - user: "退号4401"
        prompt: {"kind": "confirm", "skill": "unregister"}
      - user: "不好说"
        prompt: {"kind": "confirm", "skill": "unregister"}
      - user: "行，就这么办"
        calls: [{"skill": "unregister", "slots": {"serial": "4401"}}]

  - name: "confirm: yes by the verb"
    turns:
      - user: "退号4401"
        prompt: {"kind": "confirm", "skill": "unregister"}
      - user: "嗯，退吧"
        calls: [{"skill": "unregister"}]

  - name: "confirm: a question is no yes"
    turns:
      - user: "充值100元"
        prompt: {"kind": "confirm", "skill": "topup"}
      - user: "可以退吗"
        prompt: "any"

  - name: "confirm: stale"
    turns:
      - user: "退号4401"
        prompt: {"kind": "confirm", "skill": "unregister"}
      - user: "没问题"
        now: "2027-01-08T10:00:00+08:00"
        prompt: "any"

  - name: "clarify: part of a title"
    turns:
      - user: "查排队"
        prompt: {"kind": "clarify", "options": ["clinic_queue", "pharmacy_queue"]}
      - user: "药房那边的"
        calls: [{"skill": "pharmacy_queue"}]

  - name: "clarify: yes chooses nothing"
    turns:
      - user: "查排队"
        prompt: {"kind": "clarify"}
      - user: "好嘞"
        prompt: {"kind": "clarify"}
      - user: "门诊"
        calls: [{"skill": "clinic_queue"}]

  - name: "clarify: neither"
    turns:
      - user: "查排队"
        prompt: {"kind": "clarify"}
      - user: "哪个都不是"
        prompt: {"kind": ["fallback", "cancelled"]}

  - name: "clarify: no verb"
    turns:
      - user: "窗帘"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "correction: an earlier slot"
    turns:
      - user: "挂个眼科的号"
        prompt: {"kind": "ask", "skill": "register", "slot": "date"}
      - user: "说岔了，是皮肤科"
        prompt: {"kind": "ask", "skill": "register", "slot": "date"}
      - user: "明天"
        prompt: {"kind": "ask", "skill": "register", "slot": "insured"}
      - user: "要用"
        calls: [{"skill": "register", "slots": {"dept": "皮肤科", "insured": true}}]

  - name: "correction: at the confirmation"
    turns:
      - user: "退号4401"
        prompt: {"kind": "confirm", "skill": "unregister"}
      - user: "打错了，应该是4410"
        prompt: {"kind": "confirm", "skill": "unregister", "text": "确定退掉4410号吗？"}
      - user: "对头"
        calls: [{"skill": "unregister", "slots": {"serial": "4410"}}]

  - name: "correction: not this but that"
    turns:
      - user: "充值100元"
        prompt: {"kind": "confirm", "skill": "topup"}
      - user: "不是100，是300元"
        prompt: {"kind": "confirm", "skill": "topup"}
      - user: "OK的"
        calls: [{"skill": "topup", "slots": {"amount": {"amount": "300", "currency": "CNY"}}}]

  - name: "correction: after a call"
    turns:
      - user: "明天眼科谁出诊"
        calls: [{"skill": "roster"}]
      - user: "哦不，换骨科"
        calls: [{"skill": "roster", "slots": {"dept": "骨科", "date": "2027-01-07"}}]

  - name: "correction: its no is no answer"
    turns:
      - user: "挂明天骨科的号"
        prompt: {"kind": "ask", "skill": "register", "slot": "insured"}
      - user: "不不不，改后天"
        prompt: {"kind": "ask", "skill": "register", "slot": "insured"}
      - user: "当然"
        calls: [{"skill": "register", "slots": {"date": "2027-01-08", "insured": true}}]

  - name: "correction: within a message"
    turns:
      - user: "明天眼科，啊不对，骨科谁出诊"
        calls: [{"skill": "roster", "slots": {"dept": "骨科"}}]

  - name: "digression: the question returns"
    turns:
      - user: "查报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "先帮我叫下护士"
        calls: [{"skill": "nurse"}]
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "对了，拉上窗帘"
        calls: [{"skill": "curtain_close"}]
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "是5120"
        calls: [{"skill": "report", "slots": {"serial": "5120"}}]

  - name: "digression: nested"
    turns:
      - user: "查报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "记体温"
        prompt: {"kind": "ask", "skill": "temp", "slot": "value"}
      - user: "36度6"
        calls: [{"skill": "temp", "slots": {"value": 36.6}}]
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}

  - name: "digression: no unlisted drug"
    turns:
      - user: "查药价"
        prompt: {"kind": "ask", "skill": "price", "slot": "drug"}
      - user: "叫护士"
        calls: [{"skill": "nurse"}]
        prompt: {"kind": "ask", "skill": "price", "slot": "drug"}

  - name: "digression: its number is its own"
    turns:
      - user: "记体温"
        prompt: {"kind": "ask", "skill": "temp", "slot": "value"}
      - user: "吸氧40分钟"
        calls: [{"skill": "oxygen", "slots": {"duration": 2400}}]
        prompt: {"kind": "ask", "skill": "temp", "slot": "value"}

  - name: "digression: replaced"
    turns:
      - user: "查报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "换成查票据吧"
        prompt: {"kind": "ask", "skill": "receipt", "slot": "serial"}
      - user: "5120"
        calls: [{"skill": "receipt", "slots": {"serial": "5120"}}]

  - name: "cancel: both forms"
    turns:
      - user: "查报告"
        prompt: {"kind": "ask", "skill": "report", "slot": "serial"}
      - user: "挂号"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}
      - user: "得了，不弄了"
        prompt: {"kind": "cancelled"}
      - user: "叫护士"
        calls: [{"skill": "nurse"}]

  - name: "cancel: a choice"
    turns:
      - user: "查排队"
        prompt: {"kind": "clarify"}
      - user: "当我没问"
        prompt: {"kind": "cancelled"}

  - name: "cancel: by the verb"
    turns:
      - user: "挂号"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}
      - user: "先不挂了"
        prompt: {"kind": "cancelled"}

  - name: "cancel: not free text"
    turns:
      - user: "约护工"
        prompt: {"kind": "ask", "skill": "carer", "slot": "task"}
      - user: "回头再说吧"
        prompt: {"kind": "cancelled"}

  - name: "cancel: a request"
    turns:
      - user: "取消我的预约"
        prompt: {"kind": "ask", "skill": "unregister", "slot": "serial"}

  - name: "cancel: trailing"
    turns:
      - user: "叫护士，哎还是算了吧"
        prompt: "any"

  - name: "multi: in order"
    turns:
      - user: "拉开窗帘，顺便叫护士，完了再查下候诊进度"
        calls: [{"skill": "curtain_open"}, {"skill": "nurse"}, {"skill": "clinic_queue"}]

  - name: "multi: held back"
    turns:
      - user: "记体温接着关窗帘"
        prompt: {"kind": "ask", "skill": "temp", "slot": "value"}
      - user: "37.1"
        calls: [{"skill": "temp", "slots": {"value": 37.1}}, {"skill": "curtain_close"}]

  - name: "multi: a shared value"
    turns:
      - user: "查5120的报告跟票据"
        calls: [{"skill": "report", "slots": {"serial": "5120"}}, {"skill": "receipt", "slots": {"serial": "5120"}}]

  - name: "multi: unsupported"
    turns:
      - user: "叫护士，另外开张病假条"
        calls: [{"skill": "nurse"}]
        prompt: {"kind": "fallback", "text": "病假条需要医生当面开具。"}

  - name: "followup: fragments"
    turns:
      - user: "眼科今天谁出诊"
        calls: [{"skill": "roster"}]
      - user: "周五的话呢"
        calls: [{"skill": "roster", "slots": {"dept": "眼科", "date": "2027-01-08"}}]
      - user: "再看看骨科的"
        calls: [{"skill": "roster", "slots": {"dept": "骨科", "date": "2027-01-08"}}]

  - name: "followup: not repeatable"
    turns:
      - user: "吸氧半小时"
        calls: [{"skill": "oxygen"}]
      - user: "还是四十分钟吧"
        prompt: {"kind": "confirm", "skill": "oxygen"}
      - user: "好哒"
        calls: [{"skill": "oxygen", "slots": {"duration": 2400}}]

  - name: "fallback: unrelated"
    turns:
      - user: "昨晚那场球谁赢了"
        prompt: {"kind": "fallback"}

  - name: "fallback: the skill's node"
    turns:
      - user: "退号"
        prompt: {"kind": "ask", "skill": "unregister", "slot": "serial"}
      - user: "唔"
        prompt: {"kind": "ask", "skill": "unregister", "slot": "serial"}
      - user: "那个啥"
        prompt: {"kind": "fallback", "text": "号没有退，请到一楼窗口办理。"}

  - name: "fallback: progress resets nothing"
    turns:
      - user: "挂号"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}
      - user: "emmm"
        prompt: {"kind": "ask", "skill": "register", "slot": "dept"}
      - user: "眼科"
        prompt: {"kind": "ask", "skill": "register", "slot": "date"}
      - user: "怎么说呢"
        prompt: {"kind": "fallback", "text": "门诊方面我可以挂号、查报告、查排班。"}

  - name: "context: namespace"
    turns:
      - user: "布洛芬多少钱"
        calls: [{"skill": "price"}]
      - user: "查排队"
        calls: [{"skill": "pharmacy_queue"}]

  - name: "context: after"
    turns:
      - user: "擅长什么"
        prompt: {"kind": "fallback"}
      - user: "查一下骨科的排班"
        calls: [{"skill": "roster"}]
      - user: "擅长什么"
        calls: [{"skill": "doctor_bio", "slots": {"dept": "骨科"}}]
