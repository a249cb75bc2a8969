# Model-written: these cases were written by a language model, not drawn from real users.
# Each case has the name of its counterpart in the example maps.
now: "2027-01-06T10:00:00+08:00"   # a Wednesday
conversations:
  - name: "match: a whole request runs with its slots"
    turns:
      - user: "明日浙江卫视播些什么"
        calls: [{"skill": "listing", "slots": {"channel": "浙江卫视", "date": "2027-01-07"}}]

  - name: "match: an alias inside a remark does not start the weather"
    turns:
      - user: "我奶奶以前总拿节目单垫桌脚"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: politeness and punctuation around an alias"
    turns:
      - user: "你好，能不能帮忙开字幕呀？辛苦了"
        calls: [{"skill": "subs"}]

  - name: "match: full-width letters, case and an invisible character"
    turns:
      - user: "切换ｈＤ\u200bＭｉ"
        calls: [{"skill": "hdmi"}]

  - name: "match: traditional input finds a simplified alias, and the reverse"
    turns:
      - user: "觀影記錄"
        calls: [{"skill": "history"}]
      - user: "热门电影榜"
        calls: [{"skill": "boxoffice"}]

  - name: "match: a city alone is the travel alias when nothing is pending"
    turns:
      - user: "湖南卫视"
        calls: [{"skill": "tune"}]

  - name: "match: the travel alias does not steal a weather question"
    turns:
      - user: "湖南卫视星期五有啥节目"
        calls: [{"skill": "listing", "slots": {"channel": "湖南卫视", "date": "2027-01-08"}}]

  - name: "match: a negative keyword removes the skill"
    turns:
      - user: "往年浙江卫视都有什么节目"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "match: paraphrase, temperature"
    turns:
      - user: "纪录频道本周六都排了哪些节目"
        calls: [{"skill": "listing", "slots": {"channel": "纪录频道", "date": "2027-01-09"}}]

  - name: "match: paraphrase, parcel"
    turns:
      - user: "我买的那张票是第几排的座位来着"
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}

  - name: "match: paraphrase, sights"
    turns:
      - user: "给我切到纪录频道的直播"
        calls: [{"skill": "tune", "slots": {"channel": "纪录频道"}}]

  - name: "match: paraphrase, off is not on"
    turns:
      - user: "卧室那台投影仪帮忙关了呗"
        calls: [{"skill": "proj_off"}]

  - name: "match: paraphrase of a skill that has no examples"
    turns:
      - user: "最近哪部片子票房排行第一"
        calls: [{"skill": "boxoffice"}]

  - name: "negation: wanting the rain alert"
    turns:
      - user: "来个新片推送"
        prompt: {"kind": "confirm", "skill": "push_on", "text": "每周给你推送新片，好吗？"}
      - user: "好嘞"
        calls: [{"skill": "push_on"}]

  - name: "negation: not wanting the rain alert goes to its opposite"
    turns:
      - user: "不想要新片推送了"
        calls: [{"skill": "push_off"}]

  - name: "negation: a block prefix goes to the opposite"
    turns:
      - user: "不准再发新片推送给我"
        calls: [{"skill": "push_off"}]

  - name: "negation: with no opposite, nothing runs"
    turns:
      - user: "请勿开字幕"
        prompt: "any"

  - name: "negation: only the wanted request runs"
    turns:
      - user: "用不着查节目单，放部电影"
        calls: [{"skill": "film"}]

  - name: "negation: it stays in its own clause"
    turns:
      - user: "投影先别关，续播电视剧"
        calls: [{"skill": "tv_resume"}]

  - name: "negation: not the tracking, only the invoice"
    turns:
      - user: "座位就不查了，光看取票码"
        prompt: {"kind": "ask", "skill": "pickup", "slot": "num"}
      - user: "8321"
        calls: [{"skill": "pickup", "slots": {"num": "8321"}}]

  - name: "negation: 特别 negates nothing, and a remark is no request"
    turns:
      - user: "台词根本听不清，开字幕"
        calls: [{"skill": "subs"}]

  - name: "negation: 别墅, 要不要 and 别忘了 negate nothing"
    turns:
      - user: "打开别屋的投影"
        calls: [{"skill": "proj_on", "slots": {"size": null}}]
      - user: "明天东方卫视有没有综艺节目"
        calls: [{"skill": "listing", "slots": {"channel": "东方卫视", "date": "2027-01-07"}}]
      - user: "可别忘记截屏"
        calls: [{"skill": "shot"}]

  - name: "slot: the answer goes to the question, not to the travel alias"
    turns:
      - user: "替我查节目单"
        prompt: {"kind": "ask", "skill": "listing", "slot": "channel", "text": "查哪个频道？"}
      - user: "湖南卫视"
        calls: [{"skill": "listing", "slots": {"channel": "湖南卫视", "date": "2027-01-06"}}]

  - name: "slot: an answer also replaces a default"
    turns:
      - user: "查节目单"
        prompt: {"kind": "ask", "slot": "channel"}
      - user: "体育频道吧，要星期天的"
        calls: [{"skill": "listing", "slots": {"channel": "体育频道", "date": "2027-01-10"}}]

  - name: "slot: an open entity takes an unlisted name when asked"
    turns:
      - user: "查节目单"
        prompt: {"kind": "ask", "slot": "channel"}
      - user: "凤凰卫视"
        calls: [{"skill": "listing", "slots": {"channel": "凤凰卫视"}}]

  - name: "slot: questions follow the map's order and cost no attempts"
    turns:
      - user: "传相册"
        prompt: {"kind": "ask", "skill": "album", "slot": "src"}
      - user: "手提电脑"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "硬盘"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "礼拜六"
        calls: [{"skill": "album", "slots": {"src": "笔记本", "dst": "硬盘", "date": "2027-01-09"}}]

  - name: "slot: one answer fills three slots"
    turns:
      - user: "传相册"
        prompt: {"kind": "ask", "slot": "src"}
      - user: "大后天从平板传给台式机"
        calls: [{"skill": "album", "slots": {"src": "平板", "dst": "台式机", "date": "2027-01-09"}}]

  - name: "slot: one city fills only the destination"
    turns:
      - user: "把照片传到硬盘里"
        prompt: {"kind": "ask", "skill": "album", "slot": "src"}
      - user: "手机上的"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "这个月18号"
        calls: [{"skill": "album", "slots": {"src": "手机", "dst": "硬盘", "date": "2027-01-18"}}]

  - name: "slot: two order numbers for one slot get a question"
    turns:
      - user: "查8321或者8322的座位"
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "后面那个"
        calls: [{"skill": "seat", "slots": {"num": "8322"}}]

  - name: "slot: an unparseable answer keeps the form and gets the second wording"
    turns:
      - user: "做一次手机到云盘的相册同步"
        prompt: {"kind": "ask", "slot": "date", "text": "哪天传？"}
      - user: "稍等啊"
        prompt: {"kind": "ask", "slot": "date", "text": "请说个日期，比如周五。"}
      - user: "三天后"
        calls: [{"skill": "album", "slots": {"src": "手机", "dst": "云盘", "date": "2027-01-09"}}]

  - name: "slot: a string answer is kept as typed"
    turns:
      - user: "加日程"
        prompt: {"kind": "ask", "skill": "agenda", "slot": "what"}
      - user: "聽Jay演唱會Live"
        prompt: {"kind": "ask", "slot": "when"}
      - user: "7点"
        calls: [{"skill": "agenda", "slots": {"what": "聽Jay演唱會Live", "when": "2027-01-06T19:00:00+08:00"}}]

  - name: "value: a city inside unspaced text"
    turns:
      - user: "大后天少儿频道演啥"
        calls: [{"skill": "listing", "slots": {"channel": "少儿频道", "date": "2027-01-09"}}]

  - name: "value: a date and a city side by side"
    turns:
      - user: "下个星期一传到云盘"
        prompt: {"kind": "ask", "skill": "album", "slot": "src"}
      - user: "平板"
        calls: [{"skill": "album", "slots": {"src": "平板", "dst": "云盘", "date": "2027-01-11"}}]

  - name: "value: zero is a value"
    turns:
      - user: "亮度降到0"
        calls: [{"skill": "bright", "slots": {"level": 0}}]

  - name: "value: no is a value and the form goes on"
    turns:
      - user: "买电影票"
        prompt: {"kind": "ask", "skill": "buy", "slot": "count"}
      - user: "四张"
        prompt: {"kind": "ask", "slot": "popcorn"}
      - user: "不加"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "就今儿"
        calls: [{"skill": "buy", "slots": {"count": 4, "popcorn": false, "date": "2027-01-06"}}]

  - name: "value: two and a half hours"
    turns:
      - user: "录一小时四十分钟"
        calls: [{"skill": "record", "slots": {"duration": 6000}}]

  - name: "value: out of range is asked for again"
    turns:
      - user: "节拍器设到600拍"
        prompt: {"kind": "ask", "skill": "beat", "slot": "bpm"}
      - user: "两百一"
        calls: [{"skill": "beat", "slots": {"bpm": 210}}]

  - name: "value: an optional slot out of range is not silently dropped"
    turns:
      - user: "投影开到300寸"
        prompt: {"kind": "ask", "skill": "proj_on", "slot": "size"}
      - user: "那就九十寸"
        calls: [{"skill": "proj_on", "slots": {"size": 90}}]

  - name: "value: an hour with no half of the day is the next such hour"
    turns:
      - user: "设一个五点四十的定时开机"
        calls: [{"skill": "boot", "slots": {"time": "17:40:00"}}]

  - name: "value: a datetime and a string in one sentence"
    turns:
      - user: "明晚七点半安排看话剧"
        calls: [{"skill": "agenda", "slots": {"what": "看话剧", "when": "2027-01-07T19:30:00+08:00"}}]

  - name: "value: a list, with a synonym in it"
    turns:
      - user: "把爵士、嘻哈以及民谣加进偏好"
        calls: [{"skill": "taste", "slots": {"items": ["爵士", "说唱", "民谣"]}}]

  - name: "confirm: a guess confirmed once is not confirmed again after its questions"
    turns:
      - user: "寻思着给全家买电影票"
        prompt: {"kind": "confirm", "skill": "buy"}
      - user: "对对对，就是这个"
        prompt: {"kind": "ask", "slot": "count"}
      - user: "五张"
        prompt: {"kind": "ask", "slot": "popcorn"}
      - user: "加上吧"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "星期六"
        calls: [{"skill": "buy", "slots": {"count": 5, "popcorn": true, "date": "2027-01-09"}}]

  - name: "confirm: repeating yes to a question ends in the fallback, not in a loop"
    turns:
      - user: "寻思着给全家买电影票"
        prompt: {"kind": "confirm", "skill": "buy"}
      - user: "没错没错"
        prompt: {"kind": "ask", "slot": "count"}
      - user: "没错没错"
        prompt: {"kind": "ask", "slot": "count"}
      - user: "没错没错"
        prompt: {"kind": "fallback", "text": "我可以查座位、发取票码、退订单、包场。"}

  - name: "confirm: denying each guess ends, and the next request works"
    turns:
      - user: "寻思着给全家买电影票"
        prompt: {"kind": "confirm", "skill": "buy"}
      - user: "你理解错了"
        prompt: {"kind": ["fallback", "cancelled", "confirm", "clarify"]}
      - user: "不不不"
        prompt: {"kind": ["fallback", "cancelled"]}
      - user: "开字幕"
        calls: [{"skill": "subs"}]

  - name: "confirm: no to a confirm_text cancels"
    turns:
      - user: "新片推送"
        prompt: {"kind": "confirm", "skill": "push_on"}
      - user: "暂时不需要"
        prompt: {"kind": "cancelled"}

  - name: "clarify: one alias in two namespaces, answered by title"
    turns:
      - user: "续播"
        prompt: {"kind": "clarify", "options": ["tv_resume", "book_resume"]}
      - user: "我说的是有声小说"
        calls: [{"skill": "book_resume"}]

  - name: "clarify: a third namespace decides nothing, and part of a title answers"
    turns:
      - user: "票房榜"
        calls: [{"skill": "boxoffice"}]
      - user: "续播"
        prompt: {"kind": "clarify", "options": ["tv_resume", "book_resume"]}
      - user: "选连续剧"
        calls: [{"skill": "tv_resume"}]

  - name: "clarify: a device with no verb is neither switched on nor off"
    turns:
      - user: "投影"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "correction: an earlier slot is replaced, and the open one stays open"
    turns:
      - user: "传相册"
        prompt: {"kind": "ask", "slot": "src"}
      - user: "手机"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "口误，我是说平板"
        prompt: {"kind": "ask", "slot": "dst"}
      - user: "云盘"
        prompt: {"kind": "ask", "slot": "date"}
      - user: "周日"
        calls: [{"skill": "album", "slots": {"src": "平板", "dst": "云盘", "date": "2027-01-10"}}]

  - name: "correction: at the confirmation, the new value is confirmed again"
    turns:
      - user: "退票8321"
        prompt: {"kind": "confirm", "skill": "refund", "text": "要退掉订单8321吗？"}
      - user: "不是8321，是8322"
        prompt: {"kind": "confirm", "skill": "refund", "text": "要退掉订单8322吗？"}
      - user: "退吧"
        calls: [{"skill": "refund", "slots": {"num": "8322"}}]

  - name: "correction: right after a call, the other slots stay"
    turns:
      - user: "后天江苏卫视播什么"
        calls: [{"skill": "listing", "slots": {"channel": "江苏卫视"}}]
      - user: "哦不，改为东方卫视"
        calls: [{"skill": "listing", "slots": {"channel": "东方卫视", "date": "2027-01-08"}}]

  - name: "digression: the question comes back, and interruptions cost no attempts"
    turns:
      - user: "查座位"
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "截屏"
        calls: [{"skill": "shot"}]
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "开字幕"
        calls: [{"skill": "subs"}]
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "号码是008321哈"
        calls: [{"skill": "seat", "slots": {"num": "008321"}}]

  - name: "digression: a form inside a form"
    turns:
      - user: "查座位"
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "定时开机"
        prompt: {"kind": "ask", "skill": "boot", "slot": "time"}
      - user: "清早六点"
        calls: [{"skill": "boot", "slots": {"time": "06:00:00"}}]
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "8321"
        calls: [{"skill": "seat", "slots": {"num": "8321"}}]

  - name: "digression: a clear request is not taken for an unlisted city"
    turns:
      - user: "查节目单"
        prompt: {"kind": "ask", "slot": "channel"}
      - user: "截个图"
        calls: [{"skill": "shot"}]
        prompt: {"kind": "ask", "skill": "listing", "slot": "channel"}

  - name: "digression: a number inside a new request does not answer the question"
    turns:
      - user: "买电影票"
        prompt: {"kind": "ask", "slot": "count"}
      - user: "亮度设成6"
        calls: [{"skill": "bright", "slots": {"level": 6}}]
        prompt: {"kind": "ask", "skill": "buy", "slot": "count"}

  - name: "digression: switching to a form that wants the same slot"
    turns:
      - user: "查座位"
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "还是改查取票码吧"
        prompt: {"kind": "ask", "skill": "pickup", "slot": "num"}
      - user: "8321"
        calls: [{"skill": "pickup", "slots": {"num": "8321"}}]
        prompt: "any"

  - name: "cancel: 那算了 drops the form and the form it interrupted"
    turns:
      - user: "查座位"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "查节目单"
        prompt: {"kind": "ask", "skill": "listing", "slot": "channel"}
      - user: "都不查了"
        prompt: {"kind": "cancelled"}
      - user: "截屏"
        calls: [{"skill": "shot"}]

  - name: "cancel: 那算了 drops every candidate of a choice"
    turns:
      - user: "续播"
        prompt: {"kind": ["clarify"]}
      - user: "没事了"
        prompt: {"kind": "cancelled"}
      - user: "票房榜"
        calls: [{"skill": "boxoffice"}]

  - name: "cancel: a bare 取消 drops the form and what waits behind it"
    turns:
      - user: "定时开机之后截屏"
        prompt: {"kind": "ask", "skill": "boot", "slot": "time"}
      - user: "退出"
        prompt: {"kind": "cancelled"}
      - user: "票房榜"
        calls: [{"skill": "boxoffice"}]

  - name: "cancel: 取消我的订单 is a request"
    turns:
      - user: "取消我的电影票"
        prompt: {"kind": "ask", "skill": "refund", "slot": "num"}
      - user: "8321"
        prompt: {"kind": "confirm", "skill": "refund"}
      - user: "确认无误"
        calls: [{"skill": "refund", "slots": {"num": "8321"}}]

  - name: "cancel: a trailing retraction runs nothing"
    turns:
      - user: "开投影，得了，当我没说"
        prompt: "any"

  - name: "cancel: a cancel word inside a title cancels nothing"
    turns:
      - user: "点播《不要了》"
        calls: [{"skill": "film", "slots": {"name": "不要了"}}]

  - name: "multi: two requests share one verb"
    turns:
      - user: "查座位还有取票码"
        prompt: {"kind": "ask", "skill": "seat", "slot": "num"}
      - user: "8321"
        calls: [{"skill": "seat", "slots": {"num": "8321"}}]
        prompt: {"kind": "ask", "skill": "pickup", "slot": "num"}
      - user: "8322"
        calls: [{"skill": "pickup", "slots": {"num": "8322"}}]

  - name: "multi: the first runs and the second asks"
    turns:
      - user: "截屏，完了再设定时开机"
        calls: [{"skill": "shot"}]
        prompt: {"kind": "ask", "skill": "boot", "slot": "time"}
      - user: "晚八点"
        calls: [{"skill": "boot", "slots": {"time": "20:00:00"}}]

  - name: "multi: a question holds back the request after it"
    turns:
      - user: "设定时开机并且截屏"
        prompt: {"kind": "ask", "skill": "boot", "slot": "time"}
      - user: "早晨七点零五"
        calls: [{"skill": "boot", "slots": {"time": "07:05:00"}}, {"skill": "shot"}]

  - name: "multi: each request keeps its own number"
    turns:
      - user: "投影开到120寸 亮度调到70"
        calls: [{"skill": "proj_on", "slots": {"size": 120}}, {"skill": "bright", "slots": {"level": 70}}]

  - name: "multi: a negative keyword in the second request does not drop the first"
    turns:
      - user: "查一下东方卫视的节目单，顺带开启新片推送"
        calls: [{"skill": "listing", "slots": {"channel": "东方卫视"}}]
        prompt: {"kind": "confirm", "skill": "push_on"}

  - name: "followup: fragments change one slot at a time"
    turns:
      - user: "明天浙江卫视播什么"
        calls: [{"skill": "listing", "slots": {"channel": "浙江卫视", "date": "2027-01-07"}}]
      - user: "湖南卫视的呢"
        calls: [{"skill": "listing", "slots": {"channel": "湖南卫视", "date": "2027-01-07"}}]
      - user: "再看看周五的"
        calls: [{"skill": "listing", "slots": {"channel": "湖南卫视", "date": "2027-01-08"}}]

  - name: "followup: a whole new request starts with empty slots"
    turns:
      - user: "明天浙江卫视播什么"
        calls: [{"skill": "listing"}]
      - user: "替我查节目单"
        prompt: {"kind": "ask", "slot": "channel"}
      - user: "荔枝台"
        calls: [{"skill": "listing", "slots": {"channel": "江苏卫视", "date": "2027-01-06"}}]

  - name: "fallback: unrelated text gets the map's node"
    turns:
      - user: "红烧肉怎么做才不腻"
        prompt: {"kind": "fallback", "text": "我可以管电视、音乐、电影票和日程。"}

  - name: "fallback: a request known to be unsupported"
    turns:
      - user: "有没有盗版资源给我一个"
        prompt: {"kind": "fallback", "text": "不提供盗版资源。"}

  - name: "fallback: each namespace has its own node"
    turns:
      - user: "开节拍器"
        prompt: {"kind": "ask", "slot": "bpm"}
      - user: "emmm"
        prompt: {"kind": "ask", "slot": "bpm"}
      - user: "我想想啊"
        prompt: {"kind": "fallback", "text": "我可以续播有声书、设节拍器、改曲风偏好。"}
      - user: "调亮度"
        prompt: {"kind": "ask", "slot": "level"}
      - user: "哎呀"
        prompt: {"kind": "ask", "slot": "level"}
      - user: "不清楚"
        prompt: {"kind": "fallback", "text": "我可以控制电视、投影和字幕。"}
      - user: "录像"
        prompt: {"kind": "ask", "slot": "duration"}
      - user: "啊这"
        prompt: {"kind": "ask", "slot": "duration"}
      - user: "拿不准"
        prompt: {"kind": "fallback", "text": "我可以查节目单、传相册、记日程、录节目。"}

  - name: "fallback: the skill's node comes before its namespace's"
    turns:
      - user: "退票"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "哎呀"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "我找找"
        prompt: {"kind": "fallback", "text": "票没有退，请联系影院。"}

  - name: "fallback: it may name the skill's own question"
    turns:
      - user: "定时开机"
        prompt: {"kind": "ask", "slot": "time"}
      - user: "emmm"
        prompt: {"kind": "ask", "slot": "time"}
      - user: "我想想啊"
        prompt: {"kind": ["ask", "fallback"], "text": "几点开机？"}

  - name: "fallback: progress does not reset the count"
    turns:
      - user: "买电影票"
        prompt: {"kind": "ask", "slot": "count"}
      - user: "啊这"
        prompt: {"kind": "ask", "slot": "count"}
      - user: "两张"
        prompt: {"kind": "ask", "slot": "popcorn"}
      - user: "不太确定"
        prompt: {"kind": "fallback", "text": "我可以查座位、发取票码、退订单、包场。"}

  - name: "context: 开灯 follows the last skill's namespace"
    turns:
      - user: "节拍器设到72拍"
        calls: [{"skill": "beat", "slots": {"bpm": 72}}]
      - user: "续播"
        calls: [{"skill": "book_resume"}]
      - user: "放部电影"
        calls: [{"skill": "film", "slots": {"name": null}}]
      - user: "续播"
        calls: [{"skill": "tv_resume"}]

  - name: "context: an after skill is reachable right after its parent"
    turns:
      - user: "查一下北京卫视的节目单"
        calls: [{"skill": "listing", "slots": {"channel": "北京卫视"}}]
      - user: "往下翻"
        calls: [{"skill": "more"}]

  - name: "context: an after skill is out of reach before its parent, and once another has run"
    turns:
      - user: "往下翻"
        prompt: {"kind": ["fallback"]}
      - user: "查一下北京卫视的节目单"
        calls: [{"skill": "listing"}]
      - user: "截屏"
        calls: [{"skill": "shot"}]
      - user: "往下翻"
        prompt: {"kind": ["fallback", "confirm", "clarify"]}

  - name: "followup: a skill that is not repeatable is confirmed before it runs again"
    turns:
      - user: "录一小时四十分钟"
        calls: [{"skill": "record", "slots": {"duration": 6000}}]
      - user: "改为三刻钟"
        prompt: {"kind": "confirm", "skill": "record"}
      - user: "嗯呐"
        calls: [{"skill": "record", "slots": {"duration": 2700}}]

  - name: "confirm: a stale confirmation approves nothing"
    turns:
      - user: "退票8321"
        prompt: {"kind": "confirm", "skill": "refund"}
      - user: "OK"
        now: "2027-01-07T10:00:00+08:00"
        prompt: "any"

  - name: "value: a day without a half of the day is asked about"
    turns:
      - user: "周五九点安排看话剧"
        prompt: {"kind": "ask", "skill": "agenda", "slot": "when"}
      - user: "是上午"
        calls: [{"skill": "agenda", "slots": {"what": "看话剧", "when": "2027-01-08T09:00:00+08:00"}}]

  - name: "value: a pattern takes neither a year nor part of a longer number"
    turns:
      - user: "查座位"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "2027年元旦订的那场"
        prompt: {"kind": "ask", "slot": "num"}
      - user: "8321"
        calls: [{"skill": "seat", "slots": {"num": "8321"}}]
      - user: "查询556677889900112的座位"
        prompt: {"kind": "ask", "slot": "num"}

  - name: "multi: one value serves both requests of a message"
    turns:
      - user: "查8321的座位跟取票码"
        calls: [{"skill": "seat", "slots": {"num": "8321"}}, {"skill": "pickup", "slots": {"num": "8321"}}]

  - name: "match: a request inside free text is text"
    turns:
      - user: "明晚七点半安排买电影票"
        calls: [{"skill": "agenda", "slots": {"what": "买电影票"}}]
