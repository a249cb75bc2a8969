# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-01-06T10:00:00+08:00"   # a Wednesday
conversations:
- name: 'match: politeness around an alias'
  turns:
  - user: 劳驾，打开后备箱，多谢啦
    calls:
    - {skill: trunk_open}
- name: 'match: width, case and invisible characters'
  turns:
  - user: 打开ｆ​ｍ
    calls:
    - {skill: radio}
- name: 'match: traditional both ways'
  turns:
  - user: 關閉車窗
    calls:
    - {skill: window_close}
  - user: 收音机
    calls:
    - {skill: radio}
- name: 'match: a remark about navigation'
  turns:
  - user: 我同事买的那个导航老是死机
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a remark about the trunk'
  turns:
  - user: 这车后备箱比我上一辆小多了
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a past event is no request'
  turns:
  - user: 昨天张伟给我打电话来着
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a question about state opens nothing'
  turns:
  - user: 后备箱是谁打开的
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a negative keyword'
  turns:
  - user: 导航怎么升级
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: paraphrase, close'
  turns:
  - user: 风太大了，窗户给我升起来
    calls:
    - {skill: window_close}
- name: 'match: paraphrase, route'
  turns:
  - user: 浦东机场，带我过去
    calls:
    - skill: navigate
      slots: {dest: 浦东机场}
- name: 'match: paraphrase, call with a synonym'
  turns:
  - user: 给老妈拨个电话过去
    calls:
    - skill: call
      slots: {who: 妈妈}
- name: 'match: paraphrase with no examples'
  turns:
  - user: 我想听会儿电台
    calls:
    - {skill: radio}
- name: 'match: a device with no verb'
  turns:
  - user: 车窗
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'negation: 甭'
  turns:
  - {user: 甭开车窗, prompt: any}
- name: 'negation: after the object'
  turns:
  - {user: 后备箱先不用开, prompt: any}
- name: 'negation: 千万别'
  turns:
  - {user: 千万别给王经理打电话, prompt: any}
- name: 'negation: 没让你'
  turns:
  - {user: 我没让你打开后备箱, prompt: any}
- name: 'negation: goes to the opposite'
  turns:
  - user: 不需要座椅加热
    calls:
    - {skill: seat_heat_off}
- name: 'negation: a block prefix'
  turns:
  - user: 别再加热座椅了
    calls:
    - {skill: seat_heat_off}
- name: 'negation: an undoing verb'
  turns:
  - {user: 退出导航, prompt: any}
  - {user: 停止听广播, prompt: any}
- name: 'negation: only the wanted clause'
  turns:
  - user: 无需开车窗，风量调到4档就好
    calls:
    - skill: fan_set
      slots: {level: 4}
- name: 'negation: A-not-A negates nothing'
  turns:
  - user: 能不能把车窗关上
    calls:
    - {skill: window_close}
  - user: 五角场现在堵不堵
    calls:
    - skill: traffic
      slots: {place: 五角场}
- name: 'negation: a reason is not a negation'
  turns:
  - user: 我手腾不开，打开后备箱
    calls:
    - {skill: trunk_open}
- name: 'negation: the rejected person is not called'
  turns:
  - user: 打电话给李娜，不是张伟
    calls:
    - skill: call
      slots: {who: 李娜}
- name: 'slot: an answer beats an alias'
  turns:
  - user: 导航
    prompt: {kind: ask, slot: dest, skill: navigate}
  - user: 迪士尼
    calls:
    - skill: navigate
      slots: {dest: 迪士尼}
- name: 'slot: an open entity'
  turns:
  - user: 开始导航
    prompt: {kind: ask, slot: dest}
  - user: 龙华寺
    calls:
    - skill: navigate
      slots: {dest: 龙华寺}
- name: 'slot: not knowing is not a place'
  turns:
  - user: 导航
    prompt: {kind: ask, slot: dest}
  - user: 还没想好
    prompt: {kind: ask, slot: dest}
- name: 'slot: a filler is not a message'
  turns:
  - user: 给李娜发条短信
    prompt: {kind: ask, slot: body, skill: sms}
  - user: 额……
    prompt: {kind: ask, slot: body}
  - user: 晚点到
    calls:
    - skill: sms
      slots: {who: 李娜, body: 晚点到}
- name: 'slot: a closed entity'
  turns:
  - user: 打电话
    prompt: {kind: ask, slot: who}
  - user: 赵六
    prompt: {kind: ask, slot: who}
  - user: 就老张吧
    calls:
    - skill: call
      slots: {who: 张伟}
- name: 'slot: order of questions'
  turns:
  - user: 约保养
    prompt: {kind: ask, slot: date}
  - user: 大后天
    prompt: {kind: ask, slot: time}
  - user: 两点一刻
    prompt: {kind: ask, slot: wash}
  - user: 不必了
    calls:
    - skill: maintain
      slots: {date: '2027-01-09', time: '14:15:00', wash: false}
- name: 'slot: one answer for two, and a casual yes'
  turns:
  - user: 预约保养
    prompt: {kind: ask, slot: date}
  - user: 下礼拜二上午九点半
    prompt: {kind: ask, slot: wash}
  - user: 好嘞
    calls:
    - skill: maintain
      slots: {date: '2027-01-12', time: '09:30:00', wash: true}
- name: 'slot: a value for another slot'
  turns:
  - user: 预约保养
    prompt: {kind: ask, slot: date}
  - user: 下午四点
    prompt: {kind: ask, slot: date}
  - user: 这周日
    prompt: {kind: ask, slot: wash}
  - user: 需要的
    calls:
    - skill: maintain
      slots: {date: '2027-01-10', time: '16:00:00', wash: true}
- name: 'slot: roles by marker'
  turns:
  - user: 叫代驾
    prompt: {kind: ask, slot: origin}
  - user: 到公司，从外滩走
    prompt: {kind: ask, slot: when}
  - user: 今晚十点半
    calls:
    - skill: chauffeur
      slots: {origin: 外滩, dest: 公司, when: '2027-01-06T22:30:00+08:00'}
- name: 'slot: rivals'
  turns:
  - user: 给张伟或者李娜打个电话
    prompt: {kind: ask, slot: who, skill: call}
  - user: 后面那个
    calls:
    - skill: call
      slots: {who: 李娜}
- name: 'slot: free text is not matched'
  turns:
  - user: 给妈妈发短信说别忘了关车窗
    calls:
    - skill: sms
      slots: {who: 妈妈, body: 别忘了关车窗}
- name: 'slot: quoted text is not split'
  turns:
  - user: 给张伟发短信说“算了，不用叫代驾”
    calls:
    - skill: sms
      slots: {who: 张伟, body: 算了，不用叫代驾}
- name: 'value: a spoken decimal'
  turns:
  - user: 温度调到二十三点五度
    calls:
    - skill: temp_set
      slots: {degrees: 23.5}
- name: 'value: from one value to another'
  turns:
  - user: 温度从26度调到21度
    calls:
    - skill: temp_set
      slots: {degrees: 21}
- name: 'value: zero'
  turns:
  - user: 风量调到零档
    calls:
    - skill: fan_set
      slots: {level: 0}
- name: 'value: out of range'
  turns:
  - user: 风量给我开到12档
    prompt: {kind: ask, slot: level}
  - user: 那就七档
    calls:
    - skill: fan_set
      slots: {level: 7}
- name: 'value: a percent'
  turns:
  - user: 充电上限给我定在百分之八十五
    calls:
    - skill: charge_limit
      slots: {limit: 85}
- name: 'value: durations'
  turns:
  - user: 小憩一个半钟头
    calls:
    - skill: nap
      slots: {length: 5400}
  - user: 小憩模式
    prompt: {kind: ask, slot: length}
  - user: 三刻钟
    calls:
    - skill: nap
      slots: {length: 2700}
- name: 'value: a range and a fragment'
  turns:
  - user: 上礼拜跑了多少公里
    calls:
    - skill: mileage
      slots:
        period: {start: '2026-12-28', end: '2027-01-03'}
  - user: 11月份呢
    calls:
    - skill: mileage
      slots:
        period: {start: '2026-11-01', end: '2026-11-30'}
- name: 'value: an unsettled half'
  turns:
  - user: 叫个代驾从静安寺到五角场
    prompt: {kind: ask, slot: when}
  - user: 后天八点
    prompt: {kind: ask, slot: when}
  - user: 晚上的
    calls:
    - skill: chauffeur
      slots: {when: '2027-01-08T20:00:00+08:00'}
- name: 'value: a pattern takes no part of a longer number'
  turns:
  - user: 交停车费
    prompt: {kind: ask, slot: ticket}
  - user: '88123456'
    prompt: {kind: ask, slot: ticket}
  - user: 081234
    prompt: {kind: ask, slot: amount}
  - user: 十二块五
    prompt: {kind: confirm, skill: park_pay}
  - user: 付吧
    calls:
    - skill: park_pay
      slots: {ticket: 081234}
- name: 'confirm: an unsure match once, then a list'
  turns:
  - user: 给我按摩一下腰吧
    prompt: {kind: confirm, skill: massage}
  - user: 没错
    prompt: {kind: ask, slot: seats}
  - user: 副驾驶跟主驾
    calls:
    - skill: massage
      slots:
        seats: [副驾, 主驾]
- name: 'confirm: a denied guess'
  turns:
  - user: 给我按摩一下腰吧
    prompt: {kind: confirm, skill: massage}
  - user: 你听岔了
    prompt:
      kind: [cancelled, fallback, confirm, clarify]
- name: 'confirm: no cancels'
  turns:
  - user: 小票654321交停车费18块
    prompt: {kind: confirm, skill: park_pay}
  - user: 先不了
    prompt: {kind: cancelled}
  - {user: 行, prompt: any}
- name: 'confirm: doubt is not yes'
  turns:
  - user: 小票654321交停车费18块
    prompt: {kind: confirm, skill: park_pay}
  - user: 好像不太确定
    prompt: {kind: confirm, skill: park_pay}
  - user: 妥了
    calls:
    - skill: park_pay
      slots: {ticket: '654321'}
- name: 'confirm: a question is not yes'
  turns:
  - user: 小票654321交停车费18块
    prompt: {kind: confirm, skill: park_pay}
  - {user: 可以便宜点吗, prompt: any}
- name: 'confirm: it expires'
  turns:
  - user: 小票654321交停车费18块
    prompt: {kind: confirm, skill: park_pay}
  - {user: 可以, prompt: any, now: '2027-01-06T12:00:00+08:00'}
- name: 'clarify: by part of a title'
  turns:
  - user: 调亮度
    prompt:
      kind: clarify
      options: [light_set, screen_set]
  - user: 屏幕那个
    calls:
    - {skill: screen_set}
- name: 'clarify: a rejected option does not run'
  turns:
  - user: 调亮度
    prompt:
      kind: clarify
      options: [light_set, screen_set]
  - user: 哪个都不是
    prompt:
      kind: [cancelled, fallback, clarify]
- name: 'correction: an earlier slot'
  turns:
  - user: 约周六的保养
    prompt: {kind: ask, slot: time}
  - user: 说错了，是周五
    prompt: {kind: ask, slot: time}
  - user: 上午11点
    prompt: {kind: ask, slot: wash}
  - user: 免了
    calls:
    - skill: maintain
      slots: {date: '2027-01-08', wash: false}
- name: 'correction: old and new named'
  turns:
  - user: 小票654321交停车费18块
    prompt: {kind: confirm, skill: park_pay}
  - user: 是28块不是18块
    prompt: {kind: confirm, skill: park_pay}
  - user: 嗯对
    calls:
    - skill: park_pay
      slots:
        amount: {amount: '28', currency: CNY}
- name: 'correction: inside one message'
  turns:
  - user: 导航去虹桥机场，哦不，浦东机场
    calls:
    - skill: navigate
      slots: {dest: 浦东机场}
- name: 'correction: does not answer the boolean'
  turns:
  - user: 明天上午十点去做保养
    prompt: {kind: ask, slot: wash}
  - user: 不行，换到后天
    prompt: {kind: ask, slot: wash}
  - user: 要的
    calls:
    - skill: maintain
      slots: {date: '2027-01-08', wash: true}
- name: 'digression: its number is its own'
  turns:
  - user: 调风量
    prompt: {kind: ask, slot: level}
  - user: 先把温度调到18度
    calls:
    - skill: temp_set
      slots: {degrees: 18}
    prompt: {kind: ask, slot: level}
  - user: 两档
    calls:
    - skill: fan_set
      slots: {level: 2}
- name: 'digression: not an unlisted place'
  turns:
  - user: 导航
    prompt: {kind: ask, slot: dest}
  - user: 把窗户关严实
    calls:
    - {skill: window_close}
    prompt: {kind: ask, slot: dest}
  - user: 单位
    calls:
    - skill: navigate
      slots: {dest: 公司}
- name: 'digression: nested forms'
  turns:
  - user: 小憩模式
    prompt: {kind: ask, slot: length}
  - user: 对了，打电话
    prompt: {kind: ask, slot: who}
  - user: 王经理
    calls:
    - skill: call
      slots: {who: 王经理}
    prompt: {kind: ask, slot: length}
- name: 'digression: replacing the form'
  turns:
  - user: 打电话
    prompt: {kind: ask, slot: who}
  - user: 还是换成发短信吧
    prompt: {kind: ask, slot: who, skill: sms}
  - user: 李娜
    prompt: {kind: ask, slot: body}
  - user: 马上到
    calls:
    - skill: sms
      slots: {who: 李娜, body: 马上到}
- name: 'cancel: not a place'
  turns:
  - user: 导航
    prompt: {kind: ask, slot: dest}
  - user: 不去了
    prompt:
      kind: [cancelled, ask]
- name: 'cancel: not a message'
  turns:
  - user: 给李娜发条短信
    prompt: {kind: ask, slot: body}
  - user: 当我没说
    prompt: {kind: cancelled}
- name: 'cancel: drops the queue'
  turns:
  - user: 打电话，完了再开车窗
    prompt: {kind: ask, slot: who}
  - user: 罢了罢了
    prompt: {kind: cancelled}
  - user: 听广播
    calls:
    - {skill: radio}
- name: 'cancel: trailing'
  turns:
  - {user: 打开后备箱，哎还是算了吧, prompt: any}
- name: 'multi: three in order'
  turns:
  - user: 先关车窗，接着温度调到25度，最后导航去公司
    calls:
    - {skill: window_close}
    - skill: temp_set
      slots: {degrees: 25}
    - skill: navigate
      slots: {dest: 公司}
- name: 'multi: no punctuation'
  turns:
  - user: 打开后备箱顺便把车窗降下来
    calls:
    - {skill: trunk_open}
    - {skill: window_open}
- name: 'multi: a shared value'
  turns:
  - user: 查一下外滩的路况，随后开始导航
    calls:
    - skill: traffic
      slots: {place: 外滩}
    - skill: navigate
      slots: {dest: 外滩}
- name: 'multi: a question holds back the rest'
  turns:
  - user: 调风量，另外听广播
    prompt: {kind: ask, slot: level}
  - user: '3'
    calls:
    - skill: fan_set
      slots: {level: 3}
    - {skill: radio}
- name: 'multi: unsupported is told'
  turns:
  - user: 关车窗，再开启自动驾驶
    calls:
    - {skill: window_close}
    prompt: {kind: fallback, text: 本车不支持自动驾驶。}
- name: 'followup: fragments'
  turns:
  - user: 外滩堵不堵
    calls:
    - skill: traffic
      slots: {place: 外滩}
  - user: 静安寺那边呢
    calls:
    - skill: traffic
      slots: {place: 静安寺}
  - user: 换明天看看
    calls:
    - skill: traffic
      slots: {place: 静安寺, date: '2027-01-07'}
- name: 'followup: not repeatable'
  turns:
  - user: 呼叫李娜
    calls:
    - skill: call
      slots: {who: 李娜}
  - user: 还有老张
    prompt: {kind: confirm, skill: call}
  - user: 是滴
    calls:
    - skill: call
      slots: {who: 张伟}
- name: 'followup: a remark with a value is no fragment'
  turns:
  - user: 温度调到22度
    calls:
    - skill: temp_set
      slots: {degrees: 22}
  - user: 我儿子今年18了
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'context: after inherits'
  turns:
  - user: 怎么绕
    prompt:
      kind: [fallback, confirm, clarify]
  - user: 查一下五角场的路况
    calls:
    - {skill: traffic}
  - user: 怎么绕
    calls:
    - skill: detour
      slots: {place: 五角场}
- name: 'context: namespace decides'
  turns:
  - user: 听广播
    calls:
    - {skill: radio}
  - user: 调亮度
    calls:
    - {skill: screen_set}
  - user: 关车窗
    calls:
    - {skill: window_close}
  - user: 调亮度
    calls:
    - {skill: light_set}
- name: 'fallback: unrelated'
  turns:
  - user: 红烧肉要炖多久
    prompt:
      kind: [fallback]
- name: 'fallback: the namespace''s node'
  turns:
  - user: 调温度
    prompt: {kind: ask, slot: degrees, text: 要多少度？}
  - user: 唔
    prompt: {kind: ask, slot: degrees, text: 请说16到32之间的温度。}
  - user: 怎么说呢
    prompt: {kind: fallback, text: 我可以控制车窗、座椅和温度。}
- name: 'fallback: progress does not reset'
  turns:
  - user: 缴停车费
    prompt: {kind: ask, slot: ticket}
  - user: 找不着了
    prompt: {kind: ask, slot: ticket}
  - user: '112233'
    prompt: {kind: ask, slot: amount}
  - user: 那啥
    prompt: {kind: fallback, text: 没有扣款，请到出口缴费。}
- name: 'options: allowed'
  turns:
  - user: 打开后备箱
    prompt:
      kind: [fallback, confirm, clarify]
    allowed: [radio]
