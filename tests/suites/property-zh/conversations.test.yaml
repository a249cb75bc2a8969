# Model-written: these cases were written by a language model, not drawn from real users.
# Each case has the name of its counterpart in the example maps.
now: "2027-01-06T10:00:00+08:00"   # a Wednesday
conversations:
  - name: "match: a whole request runs with its slots"
    turns:
      - user: "明儿兰园停不停水"
        calls: [{"skill": "outage", "slots": {"area": "兰园", "date": "2027-01-07"}}]

  - name: "match: an alias inside a remark does not start the weather"
    turns:
      - user: "小时候老家一停水我们就去河里玩"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: politeness and punctuation around an alias"
    turns:
      - user: "劳驾开新风，多谢啦～"
        calls: [{"skill": "air"}]

  - name: "match: full-width letters, case and an invisible character"
    turns:
      - user: "开通Ｎ\u200bｆＣ"
        calls: [{"skill": "nfc"}]

  - name: "match: traditional input finds a simplified alias, and the reverse"
    turns:
      - user: "查賬單"
        calls: [{"skill": "bills"}]
      - user: "邻里动态"
        calls: [{"skill": "events"}]

  - name: "match: a city alone is the travel alias when nothing is pending"
    turns:
      - user: "梅园"
        calls: [{"skill": "guide"}]

  - name: "match: the travel alias does not steal a weather question"
    turns:
      - user: "梅园大后天停水吗"
        calls: [{"skill": "outage", "slots": {"area": "梅园", "date": "2027-01-09"}}]

  - name: "match: a negative keyword removes the skill"
    turns:
      - user: "前年兰园停水了几回"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: paraphrase, temperature"
    turns:
      - user: "竹园礼拜五的供水有没有问题"
        calls: [{"skill": "outage", "slots": {"area": "竹园", "date": "2027-01-08"}}]

  - name: "match: paraphrase, parcel"
    turns:
      - user: "我上回那个报修弄得咋样了"
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}

  - name: "match: paraphrase, sights"
    turns:
      - user: "紫荆苑都有啥配套设施"
        calls: [{"skill": "guide", "slots": {"area": "紫荆苑"}}]

  - name: "match: paraphrase, off is not on"
    turns:
      - user: "劳烦把卫生间热水器给关上"
        calls: [{"skill": "heat_off"}]

  - name: "match: paraphrase of a skill that has no examples"
    turns:
      - user: "小区最近有啥活动和讲座"
        calls: [{"skill": "events"}]

  - name: "negation: wanting the rain alert"
    turns:
      - user: "想要到件短信"
        prompt: {"kind": "confirm", "skill": "sms_on", "text": "快递到站就给您发短信，可以吗？"}
      - user: "没问题"
        calls: [{"skill": "sms_on"}]

  - name: "negation: not wanting the rain alert goes to its opposite"
    turns:
      - user: "我不需要到件短信"
        calls: [{"skill": "sms_off"}]

  - name: "negation: a block prefix goes to the opposite"
    turns:
      - user: "少给我发到件短信"
        calls: [{"skill": "sms_off"}]

  - name: "negation: with no opposite, nothing runs"
    turns:
      - user: "甭开新风"
        prompt: "any"

  - name: "negation: only the wanted request runs"
    turns:
      - user: "无需查停水，借本书"
        calls: [{"skill": "book"}]

  - name: "negation: it stays in its own clause"
    turns:
      - user: "先不关热水器，开单元门"
        calls: [{"skill": "unit_door"}]

  - name: "negation: not the tracking, only the invoice"
    turns:
      - user: "不必查进度，开收据就行"
        prompt: {"kind": "ask", "skill": "receipt", "slot": "num"}
      - user: "5566"
        calls: [{"skill": "receipt", "slots": {"num": "5566"}}]

  - name: "negation: 特别 negates nothing, and a remark is no request"
    turns:
      - user: "屋里闷得不行，开新风"
        calls: [{"skill": "air"}]

  - name: "negation: 别墅, 要不要 and 别忘了 negate nothing"
    turns:
      - user: "打开别院的热水器"
        calls: [{"skill": "heat_on", "slots": {"temp": null}}]
      - user: "明天竹园是不是停水"
        calls: [{"skill": "outage", "slots": {"area": "竹园", "date": "2027-01-07"}}]
      - user: "不要忘记叫电梯"
        calls: [{"skill": "lift"}]

  - name: "slot: the answer goes to the question, not to the travel alias"
    turns:
      - user: "给我查停水"
        prompt: {"kind": "ask", "skill": "outage", "slot": "area", "text": "您住哪个园区？"}
      - user: "梅园"
        calls: [{"skill": "outage", "slots": {"area": "梅园", "date": "2027-01-06"}}]

  - name: "slot: an answer also replaces a default"
    turns:
      - user: "查停水"
        prompt: {"kind": "ask", "slot": "area"}
      - user: "桂花苑，看大后天"
        calls: [{"skill": "outage", "slots": {"area": "桂花苑", "date": "2027-01-09"}}]

  - name: "slot: an open entity takes an unlisted name when asked"
    turns:
      - user: "查停水"
        prompt: {"kind": "ask", "slot": "area"}
      - user: "海棠湾"
        calls: [{"skill": "outage", "slots": {"area": "海棠湾"}}]

  - name: "slot: questions follow the map's order and cost no attempts"
    turns:
      - user: "约搬家车"
        prompt: {"kind": "ask", "skill": "move", "slot": "src"}
      - user: "二期"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "梅园"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "礼拜天"
        calls: [{"skill": "move", "slots": {"src": "兰园", "dst": "梅园", "date": "2027-01-10"}}]

  - name: "slot: one answer fills three slots"
    turns:
      - user: "约搬家车"
        prompt: {"kind": "ask", "slot": "src"}
      - user: "星期六由竹园搬往菊园"
        calls: [{"skill": "move", "slots": {"src": "竹园", "dst": "菊园", "date": "2027-01-09"}}]

  - name: "slot: one city fills only the destination"
    turns:
      - user: "约去紫荆苑的搬家车"
        prompt: {"kind": "ask", "skill": "move", "slot": "src"}
      - user: "翠湖苑"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "一月二十五日"
        calls: [{"skill": "move", "slots": {"src": "翠湖苑", "dst": "紫荆苑", "date": "2027-01-25"}}]

  - name: "slot: two order numbers for one slot get a question"
    turns:
      - user: "查下5566跟7788的进度"
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "7788"
        calls: [{"skill": "progress", "slots": {"num": "7788"}}]

  - name: "slot: an unparseable answer keeps the form and gets the second wording"
    turns:
      - user: "叫一辆竹园到兰园的搬家车"
        prompt: {"kind": "ask", "slot": "date", "text": "哪天搬？"}
      - user: "让我想想"
        prompt: {"kind": "ask", "slot": "date", "text": "请给个日期，比如后天。"}
      - user: "这周六"
        calls: [{"skill": "move", "slots": {"src": "竹园", "dst": "兰园", "date": "2027-01-09"}}]

  - name: "slot: a string answer is kept as typed"
    turns:
      - user: "管家代办"
        prompt: {"kind": "ask", "skill": "errand", "slot": "task"}
      - user: "簽收IKEA書櫃"
        prompt: {"kind": "ask", "slot": "when"}
      - user: "八点钟"
        calls: [{"skill": "errand", "slots": {"task": "簽收IKEA書櫃", "when": "2027-01-06T20:00:00+08:00"}}]

  - name: "value: a city inside unspaced text"
    turns:
      - user: "周日锦绣苑有水吗"
        calls: [{"skill": "outage", "slots": {"area": "锦绣苑", "date": "2027-01-10"}}]

  - name: "value: a date and a city side by side"
    turns:
      - user: "下礼拜二搬到菊园"
        prompt: {"kind": "ask", "skill": "move", "slot": "src"}
      - user: "竹园"
        calls: [{"skill": "move", "slots": {"src": "竹园", "dst": "菊园", "date": "2027-01-12"}}]

  - name: "value: zero is a value"
    turns:
      - user: "门铃调成零"
        calls: [{"skill": "bell", "slots": {"level": 0}}]

  - name: "value: no is a value and the form goes on"
    turns:
      - user: "约保洁"
        prompt: {"kind": "ask", "skill": "clean", "slot": "people"}
      - user: "俩人"
        prompt: {"kind": "ask", "slot": "glass"}
      - user: "不需要"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "明儿个"
        calls: [{"skill": "clean", "slots": {"people": 2, "glass": false, "date": "2027-01-07"}}]

  - name: "value: two and a half hours"
    turns:
      - user: "车位留一个半钟头"
        calls: [{"skill": "park", "slots": {"duration": 5400}}]

  - name: "value: out of range is asked for again"
    turns:
      - user: "给车充800度电"
        prompt: {"kind": "ask", "skill": "charge", "slot": "kwh"}
      - user: "一百二"
        calls: [{"skill": "charge", "slots": {"kwh": 120}}]

  - name: "value: an optional slot out of range is not silently dropped"
    turns:
      - user: "热水器开到99度"
        prompt: {"kind": "ask", "skill": "heat_on", "slot": "temp"}
      - user: "四十二度吧"
        calls: [{"skill": "heat_on", "slots": {"temp": 42}}]

  - name: "value: an hour with no half of the day is the next such hour"
    turns:
      - user: "约四点一刻抄表"
        calls: [{"skill": "meter", "slots": {"time": "16:15:00"}}]

  - name: "value: a datetime and a string in one sentence"
    turns:
      - user: "后天傍晚六点让管家遛狗"
        calls: [{"skill": "errand", "slots": {"task": "遛狗", "when": "2027-01-08T18:00:00+08:00"}}]

  - name: "value: a list, with a synonym in it"
    turns:
      - user: "借一下电钻、榔头还有卷尺"
        calls: [{"skill": "tools", "slots": {"items": ["电钻", "锤子", "卷尺"]}}]

  - name: "confirm: a guess confirmed once is not confirmed again after its questions"
    turns:
      - user: "最近打算给家里约保洁"
        prompt: {"kind": "confirm", "skill": "clean"}
      - user: "没错，接着来"
        prompt: {"kind": "ask", "slot": "people"}
      - user: "三位"
        prompt: {"kind": "ask", "slot": "glass"}
      - user: "需要的"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "大后天"
        calls: [{"skill": "clean", "slots": {"people": 3, "glass": true, "date": "2027-01-09"}}]

  - name: "confirm: repeating yes to a question ends in the fallback, not in a loop"
    turns:
      - user: "最近打算给家里约保洁"
        prompt: {"kind": "confirm", "skill": "clean"}
      - user: "是啊"
        prompt: {"kind": "ask", "slot": "people"}
      - user: "是啊"
        prompt: {"kind": "ask", "slot": "people"}
      - user: "是啊"
        prompt: {"kind": "fallback", "text": "我可以查维修进度、开收据、撤销工单、约保洁。"}

  - name: "confirm: denying each guess ends, and the next request works"
    turns:
      - user: "最近打算给家里约保洁"
        prompt: {"kind": "confirm", "skill": "clean"}
      - user: "不是这个意思"
        prompt: {"kind": ["fallback", "cancelled", "confirm", "clarify"]}
      - user: "也不是"
        prompt: {"kind": ["fallback", "cancelled"]}
      - user: "开新风"
        calls: [{"skill": "air"}]

  - name: "confirm: no to a confirm_text cancels"
    turns:
      - user: "到件短信"
        prompt: {"kind": "confirm", "skill": "sms_on"}
      - user: "还是不了"
        prompt: {"kind": "cancelled"}

  - name: "clarify: one alias in two namespaces, answered by title"
    turns:
      - user: "开门"
        prompt: {"kind": "clarify", "options": ["unit_door", "garage_door"]}
      - user: "地下车库门"
        calls: [{"skill": "garage_door"}]

  - name: "clarify: a third namespace decides nothing, and part of a title answers"
    turns:
      - user: "社区活动"
        calls: [{"skill": "events"}]
      - user: "开门"
        prompt: {"kind": "clarify", "options": ["unit_door", "garage_door"]}
      - user: "楼下那个"
        calls: [{"skill": "unit_door"}]

  - name: "clarify: a device with no verb is neither switched on nor off"
    turns:
      - user: "热水器"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "correction: an earlier slot is replaced, and the open one stays open"
    turns:
      - user: "约搬家车"
        prompt: {"kind": "ask", "slot": "src"}
      - user: "竹园"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "说错了，应该是兰园"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "菊园"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "周六"
        calls: [{"skill": "move", "slots": {"src": "兰园", "dst": "菊园", "date": "2027-01-09"}}]

  - name: "correction: at the confirmation, the new value is confirmed again"
    turns:
      - user: "撤销工单5566"
        prompt: {"kind": "confirm", "skill": "revoke", "text": "要撤销工单5566吗？"}
      - user: "搞错了，7788才对"
        prompt: {"kind": "confirm", "skill": "revoke", "text": "要撤销工单7788吗？"}
      - user: "嗯，是这个"
        calls: [{"skill": "revoke", "slots": {"num": "7788"}}]

  - name: "correction: right after a call, the other slots stay"
    turns:
      - user: "后天菊园停水吗"
        calls: [{"skill": "outage", "slots": {"area": "菊园"}}]
      - user: "错了，换成兰园"
        calls: [{"skill": "outage", "slots": {"area": "兰园", "date": "2027-01-08"}}]

  - name: "digression: the question comes back, and interruptions cost no attempts"
    turns:
      - user: "查进度"
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "叫电梯"
        calls: [{"skill": "lift"}]
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "开新风"
        calls: [{"skill": "air"}]
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "单号为005566"
        calls: [{"skill": "progress", "slots": {"num": "005566"}}]

  - name: "digression: a form inside a form"
    turns:
      - user: "查进度"
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "约抄表"
        prompt: {"kind": "ask", "skill": "meter", "slot": "time"}
      - user: "晌午十二点"
        calls: [{"skill": "meter", "slots": {"time": "12:00:00"}}]
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "5566"
        calls: [{"skill": "progress", "slots": {"num": "5566"}}]

  - name: "digression: a clear request is not taken for an unlisted city"
    turns:
      - user: "查停水"
        prompt: {"kind": "ask", "slot": "area"}
      - user: "叫电梯"
        calls: [{"skill": "lift"}]
        prompt: {"kind": "ask", "skill": "outage", "slot": "area"}

  - name: "digression: a number inside a new request does not answer the question"
    turns:
      - user: "约保洁"
        prompt: {"kind": "ask", "slot": "people"}
      - user: "门铃调成4"
        calls: [{"skill": "bell", "slots": {"level": 4}}]
        prompt: {"kind": "ask", "skill": "clean", "slot": "people"}

  - name: "digression: switching to a form that wants the same slot"
    turns:
      - user: "查进度"
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "换成开收据吧"
        prompt: {"kind": "ask", "skill": "receipt", "slot": "num"}
      - user: "5566"
        calls: [{"skill": "receipt", "slots": {"num": "5566"}}]
        prompt: "any"

  - name: "cancel: 那算了 drops the form and the form it interrupted"
    turns:
      - user: "查进度"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "查停水"
        prompt: {"kind": "ask", "skill": "outage", "slot": "area"}
      - user: "不弄了"
        prompt: {"kind": "cancelled"}
      - user: "叫电梯"
        calls: [{"skill": "lift"}]

  - name: "cancel: 那算了 drops every candidate of a choice"
    turns:
      - user: "开门"
        prompt: {"kind": ["clarify"]}
      - user: "当我没说"
        prompt: {"kind": "cancelled"}
      - user: "社区活动"
        calls: [{"skill": "events"}]

  - name: "cancel: a bare 取消 drops the form and what waits behind it"
    turns:
      - user: "约抄表接着叫电梯"
        prompt: {"kind": "ask", "skill": "meter", "slot": "time"}
      - user: "不办了"
        prompt: {"kind": "cancelled"}
      - user: "社区活动"
        calls: [{"skill": "events"}]

  - name: "cancel: 取消我的订单 is a request"
    turns:
      - user: "撤销我的工单"
        prompt: {"kind": "ask", "skill": "revoke", "slot": "num"}
      - user: "5566"
        prompt: {"kind": "confirm", "skill": "revoke"}
      - user: "行"
        calls: [{"skill": "revoke", "slots": {"num": "5566"}}]

  - name: "cancel: a trailing retraction runs nothing"
    turns:
      - user: "开热水器，哦还是不用了"
        prompt: "any"

  - name: "cancel: a cancel word inside a title cancels nothing"
    turns:
      - user: "借阅《当我没说》"
        calls: [{"skill": "book", "slots": {"name": "当我没说"}}]

  - name: "multi: two requests share one verb"
    turns:
      - user: "查进度跟收据"
        prompt: {"kind": "ask", "skill": "progress", "slot": "num"}
      - user: "5566"
        calls: [{"skill": "progress", "slots": {"num": "5566"}}]
        prompt: {"kind": "ask", "skill": "receipt", "slot": "num"}
      - user: "7788"
        calls: [{"skill": "receipt", "slots": {"num": "7788"}}]

  - name: "multi: the first runs and the second asks"
    turns:
      - user: "叫电梯顺便约抄表"
        calls: [{"skill": "lift"}]
        prompt: {"kind": "ask", "skill": "meter", "slot": "time"}
      - user: "上午十一点二十"
        calls: [{"skill": "meter", "slots": {"time": "11:20:00"}}]

  - name: "multi: a question holds back the request after it"
    turns:
      - user: "先约抄表再叫电梯"
        prompt: {"kind": "ask", "skill": "meter", "slot": "time"}
      - user: "下午两点整"
        calls: [{"skill": "meter", "slots": {"time": "14:00:00"}}, {"skill": "lift"}]

  - name: "multi: each request keeps its own number"
    turns:
      - user: "热水器开到48度同时门铃调到35"
        calls: [{"skill": "heat_on", "slots": {"temp": 48}}, {"skill": "bell", "slots": {"level": 35}}]

  - name: "multi: a negative keyword in the second request does not drop the first"
    turns:
      - user: "查一下兰园停水吗，另外开通到件短信"
        calls: [{"skill": "outage", "slots": {"area": "兰园"}}]
        prompt: {"kind": "confirm", "skill": "sms_on"}

  - name: "followup: fragments change one slot at a time"
    turns:
      - user: "明天兰园停水吗"
        calls: [{"skill": "outage", "slots": {"area": "兰园", "date": "2027-01-07"}}]
      - user: "梅园那边呢"
        calls: [{"skill": "outage", "slots": {"area": "梅园", "date": "2027-01-07"}}]
      - user: "那周六怎么样"
        calls: [{"skill": "outage", "slots": {"area": "梅园", "date": "2027-01-09"}}]

  - name: "followup: a whole new request starts with empty slots"
    turns:
      - user: "明天兰园停水吗"
        calls: [{"skill": "outage"}]
      - user: "给我查停水"
        prompt: {"kind": "ask", "slot": "area"}
      - user: "竹园"
        calls: [{"skill": "outage", "slots": {"area": "竹园", "date": "2027-01-06"}}]

  - name: "fallback: unrelated text gets the map's node"
    turns:
      - user: "恐龙是怎么灭绝的"
        prompt: {"kind": "fallback", "text": "我可以办理物业、报修和停车业务。"}

  - name: "fallback: a request known to be unsupported"
    turns:
      - user: "我打算把房子出租"
        prompt: {"kind": "fallback", "text": "物业不办理房屋出租。"}

  - name: "fallback: each namespace has its own node"
    turns:
      - user: "给车充电"
        prompt: {"kind": "ask", "slot": "kwh"}
      - user: "额"
        prompt: {"kind": "ask", "slot": "kwh"}
      - user: "怎么说呢"
        prompt: {"kind": "fallback", "text": "我可以开车库门、给车充值、借工具。"}
      - user: "调门铃"
        prompt: {"kind": "ask", "slot": "level"}
      - user: "唔"
        prompt: {"kind": "ask", "slot": "level"}
      - user: "不好说"
        prompt: {"kind": "fallback", "text": "我可以控制单元门、新风、热水器和门铃。"}
      - user: "留车位"
        prompt: {"kind": "ask", "slot": "duration"}
      - user: "那个"
        prompt: {"kind": "ask", "slot": "duration"}
      - user: "说不准"
        prompt: {"kind": "fallback", "text": "我可以查停水、约搬家、约抄表、给管家留言。"}

  - name: "fallback: the skill's node comes before its namespace's"
    turns:
      - user: "撤销工单"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "额"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "记不清了"
        prompt: {"kind": "fallback", "text": "工单仍然有效，请联系前台。"}

  - name: "fallback: it may name the skill's own question"
    turns:
      - user: "约抄表"
        prompt: {"kind": "ask", "slot": "time"}
      - user: "唔"
        prompt: {"kind": "ask", "slot": "time"}
      - user: "还没想好"
        prompt: {"kind": ["ask", "fallback"], "text": "几点上门抄表？"}

  - name: "fallback: progress does not reset the count"
    turns:
      - user: "约保洁"
        prompt: {"kind": "ask", "slot": "people"}
      - user: "额"
        prompt: {"kind": "ask", "slot": "people"}
      - user: "两位"
        prompt: {"kind": "ask", "slot": "glass"}
      - user: "不好说"
        prompt: {"kind": "fallback", "text": "我可以查维修进度、开收据、撤销工单、约保洁。"}

  - name: "context: 开灯 follows the last skill's namespace"
    turns:
      - user: "给车充25度电"
        calls: [{"skill": "charge", "slots": {"kwh": 25}}]
      - user: "开门"
        calls: [{"skill": "garage_door"}]
      - user: "借本书"
        calls: [{"skill": "book", "slots": {"name": null}}]
      - user: "开门"
        calls: [{"skill": "unit_door"}]

  - name: "context: an after skill is reachable right after its parent"
    turns:
      - user: "查一下竹园的停水安排"
        calls: [{"skill": "outage", "slots": {"area": "竹园"}}]
      - user: "展开说说"
        calls: [{"skill": "outage_why"}]

  - name: "context: an after skill is out of reach before its parent, and once another has run"
    turns:
      - user: "展开说说"
        prompt: {"kind": ["fallback"]}
      - user: "查一下竹园的停水安排"
        calls: [{"skill": "outage"}]
      - user: "叫电梯"
        calls: [{"skill": "lift"}]
      - user: "展开说说"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "followup: a skill that is not repeatable is confirmed before it runs again"
    turns:
      - user: "车位留一个半钟头"
        calls: [{"skill": "park", "slots": {"duration": 5400}}]
      - user: "换成两个钟头"
        prompt: {"kind": "confirm", "skill": "park"}
      - user: "可以的"
        calls: [{"skill": "park", "slots": {"duration": 7200}}]

  - name: "confirm: a stale confirmation approves nothing"
    turns:
      - user: "撤销工单5566"
        prompt: {"kind": "confirm", "skill": "revoke"}
      - user: "行啊"
        now: "2027-01-07T10:00:00+08:00"
        prompt: "any"

  - name: "value: a day without a half of the day is asked about"
    turns:
      - user: "后天八点让管家遛狗"
        prompt: {"kind": "ask", "skill": "errand", "slot": "when"}
      - user: "晚上的"
        calls: [{"skill": "errand", "slots": {"task": "遛狗", "when": "2027-01-08T20:00:00+08:00"}}]

  - name: "value: a pattern takes neither a year nor part of a longer number"
    turns:
      - user: "查进度"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "2025年11月报的那个"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "5566"
        calls: [{"skill": "progress", "slots": {"num": "5566"}}]
      - user: "查询9876543210987的进度"
        prompt: {"kind": "ask", "slot": "num"}

  - name: "multi: one value serves both requests of a message"
    turns:
      - user: "查5566的进度以及收据"
        calls: [{"skill": "progress", "slots": {"num": "5566"}}, {"skill": "receipt", "slots": {"num": "5566"}}]

  - name: "match: a request inside free text is text"
    turns:
      - user: "后天傍晚六点让管家关热水器"
        calls: [{"skill": "errand", "slots": {"task": "关热水器"}}]
