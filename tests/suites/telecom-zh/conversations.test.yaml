# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-01-06T10:00:00+08:00"   # a Wednesday
conversations:
- name: 'match: greeting and politeness'
  turns:
  - user: 您好，麻烦您查话费，辛苦了~
    calls:
    - {skill: balance}
- name: 'match: width and case'
  turns:
  - user: 开通ＶｏＬ​ＴＥ
    calls:
    - {skill: volte}
- name: 'match: traditional both ways'
  turns:
  - user: 話費餘額
    calls:
    - {skill: balance}
  - user: 高清通话
    calls:
    - {skill: volte}
- name: 'match: a remark about ringtones'
  turns:
  - user: 我们老板的彩铃难听死了
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a price question subscribes nothing'
  turns:
  - user: 彩铃一个月收多少钱
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a complaint subscribes nothing'
  turns:
  - user: 谁给我开通彩铃的
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a past purchase buys nothing'
  turns:
  - user: 我昨天已经买过5个G的流量了
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'match: a negative keyword'
  turns:
  - user: 解除挂失
    prompt:
      kind: [fallback, clarify, confirm]
- name: 'match: paraphrase, data'
  turns:
  - user: 我这流量还能剩下多少啊
    calls:
    - {skill: data_left}
- name: 'match: paraphrase, money'
  turns:
  - user: 帮忙瞅瞅卡里话费还剩几块
    calls:
    - {skill: balance}
- name: 'match: a fault is no negation'
  turns:
  - user: 家里的宽带死活连不上
    calls:
    - {skill: net_repair}
- name: 'match: paraphrase with no examples'
  turns:
  - user: 电表里头还有多少电
    calls:
    - {skill: meter}
- name: 'negation: 不想'
  turns:
  - {user: 我不想开通彩铃, prompt: any}
- name: 'negation: after the object'
  turns:
  - {user: 彩铃我不要了, prompt: any}
- name: 'negation: 请勿'
  turns:
  - {user: 请勿开通彩铃, prompt: any}
- name: 'negation: undoing verbs'
  turns:
  - {user: 把彩铃退了, prompt: any}
  - {user: 注销高清通话, prompt: any}
- name: 'negation: goes to the opposite'
  turns:
  - user: 用不着国际漫游了
    calls:
    - {skill: roam_off}
- name: 'negation: a block prefix'
  turns:
  - user: 停用漫游功能
    calls:
    - {skill: roam_off}
- name: 'negation: a negated off stays on'
  turns:
  - {user: 先别关闭漫游, prompt: any}
- name: 'negation: not this but that'
  turns:
  - user: 不是要买流量，是查流量
    calls:
    - {skill: data_left}
- name: 'negation: 不 inside a name'
  turns:
  - user: 开通不丹的漫游
    calls:
    - skill: roam_on
      slots:
        countries: [不丹]
- name: 'negation: 不好意思 negates nothing'
  turns:
  - user: 不好意思查一下话费余额
    calls:
    - {skill: balance}
- name: 'slot: an answer beats an alias'
  turns:
  - user: 换套餐
    prompt: {kind: ask, slot: plan}
  - user: 青春卡
    prompt: {kind: confirm, skill: plan_change, text: 确定换成青春卡吗？}
  - user: 没问题
    calls:
    - skill: plan_change
      slots: {plan: 青春卡}
- name: 'slot: the map''s order'
  turns:
  - user: 生活缴费
    prompt: {kind: ask, slot: fee}
  - user: 煤气费
    prompt: {kind: ask, slot: account}
  - user: 户号00451287
    prompt: {kind: ask, slot: amount}
  - user: 两百五
    calls:
    - skill: util_pay
      slots:
        fee: 燃气费
        account: 00451287
        amount: {amount: '250', currency: null}
- name: 'slot: one answer in another order'
  turns:
  - user: 生活缴费
    prompt: {kind: ask, slot: fee}
  - user: 80元，水费，户号是66778899
    calls:
    - skill: util_pay
      slots:
        fee: 水费
        account: '66778899'
        amount: {amount: '80', currency: CNY}
- name: 'slot: no and zero'
  turns:
  - user: 装宽带
    prompt: {kind: ask, slot: date}
  - user: 礼拜六
    prompt: {kind: ask, slot: time}
  - user: 三点
    prompt: {kind: ask, slot: tv}
  - user: 不装
    prompt: {kind: ask, slot: rooms}
  - user: 0个
    calls:
    - skill: install
      slots: {date: '2027-01-09', time: '15:00:00', tv: false, rooms: 0}
- name: 'slot: doubt is no boolean'
  turns:
  - user: 明天上午九点来装宽带
    prompt: {kind: ask, slot: tv}
  - user: 要不要都说不好
    prompt: {kind: ask, slot: tv}
  - user: 当然要
    prompt: {kind: ask, slot: rooms}
  - user: 俩
    calls:
    - skill: install
      slots: {tv: true, rooms: 2}
- name: 'slot: rivals'
  turns:
  - user: 海淀还是丰台明天停电
    prompt: {kind: ask, slot: district, skill: outage}
  - user: 丰台那个
    calls:
    - skill: outage
      slots: {district: 丰台区, date: '2027-01-07'}
- name: 'slot: an open entity'
  turns:
  - user: 查停电
    prompt: {kind: ask, slot: district}
  - user: 石景山区
    calls:
    - skill: outage
      slots: {district: 石景山区}
- name: 'slot: not knowing is not a district'
  turns:
  - user: 查停电
    prompt: {kind: ask, slot: district}
  - user: 不晓得
    prompt: {kind: ask, slot: district}
  - user: 稍等哈
    prompt: {kind: ask, slot: district}
- name: 'slot: a rejected value fills nothing'
  turns:
  - user: 生活缴费
    prompt: {kind: ask, slot: fee}
  - user: 反正不是电费
    prompt: {kind: ask, slot: fee}
- name: 'slot: free text as typed'
  turns:
  - user: 投诉
    prompt: {kind: ask, slot: content}
  - user: 啊这
    prompt: {kind: ask, slot: content}
  - user: 5G訊號太差
    calls:
    - skill: complain
      slots: {content: 5G訊號太差}
- name: 'slot: free text is not matched'
  turns:
  - user: 我要投诉你们私自开通彩铃
    calls:
    - skill: complain
      slots: {content: 你们私自开通彩铃}
- name: 'slot: quoted text'
  turns:
  - user: 投诉「取消不了，还让我充话费」
    calls:
    - skill: complain
      slots: {content: 取消不了，还让我充话费}
- name: 'value: a number is not an amount'
  turns:
  - user: 给18612340000充值
    prompt: {kind: ask, slot: amount, skill: topup}
  - user: 五十块钱
    prompt: {kind: confirm, skill: topup}
  - user: 是这样的
    calls:
    - skill: topup
      slots:
        phone: '18612340000'
        amount: {amount: '50', currency: CNY}
- name: 'value: a pattern is not part of a phone number'
  turns:
  - user: 交电费
    prompt: {kind: ask, slot: account}
  - user: '13800138000'
    prompt: {kind: ask, slot: account}
- name: 'value: out of range'
  turns:
  - user: 给13700001111充两千块
    prompt: {kind: ask, slot: amount}
  - user: 那就一千吧
    prompt: {kind: confirm, skill: topup}
  - user: 充吧
    calls:
    - skill: topup
      slots: {phone: '13700001111'}
- name: 'value: yuan and jiao'
  turns:
  - user: 给户号20240101交八十六块四毛水费
    calls:
    - skill: util_pay
      slots:
        account: '20240101'
        amount: {amount: '86.4', currency: CNY}
- name: 'value: a decimal'
  turns:
  - user: 流量包给我来2.5个G
    calls:
    - skill: data_buy
      slots: {gb: 2.5}
- name: 'value: tenths'
  turns:
  - user: 流量预警
    prompt: {kind: ask, slot: share}
  - user: 八成
    calls:
    - skill: data_alert
      slots: {share: 80}
- name: 'value: a compound duration'
  turns:
  - user: 免打扰开一小时零二十分钟
    calls:
    - skill: dnd
      slots: {length: 4800}
- name: 'value: the month before last'
  turns:
  - user: 上上个月的账单发我看下
    calls:
    - skill: bill
      slots:
        period: {start: '2026-11-01', end: '2026-11-30'}
- name: 'value: prefer past'
  turns:
  - user: 查账单
    prompt: {kind: ask, slot: period}
  - user: 8月份的
    calls:
    - skill: bill
      slots:
        period: {start: '2026-08-01', end: '2026-08-31'}
- name: 'value: 明早'
  turns:
  - user: 让客服明早八点半给我回电
    calls:
    - skill: callback
      slots: {when: '2027-01-07T08:30:00+08:00'}
- name: 'value: an unsettled half'
  turns:
  - user: 让客服周五七点给我回电
    prompt: {kind: ask, slot: when}
  - user: 傍晚
    calls:
    - skill: callback
      slots: {when: '2027-01-08T19:00:00+08:00'}
- name: 'value: a day gone by is next month''s'
  turns:
  - user: 装宽带
    prompt: {kind: ask, slot: date}
  - user: 3号
    prompt: {kind: ask, slot: time}
  - user: 中午一点
    prompt: {kind: ask, slot: tv}
  - user: 嗯，要
    prompt: {kind: ask, slot: rooms}
  - user: 一个
    calls:
    - skill: install
      slots: {date: '2027-02-03', time: '13:00:00', tv: true, rooms: 1}
- name: 'value: a list in spoken order'
  turns:
  - user: 开通狮城、泰国以及日本的漫游
    calls:
    - skill: roam_on
      slots:
        countries: [新加坡, 泰国, 日本]
- name: 'value: an excluded member'
  turns:
  - user: 国际漫游
    prompt: {kind: ask, slot: countries}
  - user: 韩国，日本不去了
    calls:
    - skill: roam_on
      slots:
        countries: [韩国]
- name: 'confirm: once, and a secret reaches the call'
  turns:
  - user: 我的手机丢了啊
    prompt: {kind: confirm, skill: lost}
  - user: 对头
    prompt: {kind: ask, slot: pin}
  - user: 007391
    calls:
    - skill: lost
      slots: {pin: 007391}
- name: 'confirm: no cancels'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - user: 不办了
    prompt: {kind: cancelled}
  - {user: 好吧, prompt: any}
- name: 'confirm: thinking is not yes'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - {user: 我再考虑考虑, prompt: any}
- name: 'confirm: a yes-word inside a no'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - {user: 好贵啊, prompt: any}
- name: 'confirm: a condition is not yes'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - {user: 如果不涨价就可以, prompt: any}
- name: 'confirm: a second yes runs nothing'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - user: OK的
    calls:
    - skill: plan_change
      slots: {plan: 全家享}
  - {user: 好的好的, prompt: any}
- name: 'confirm: it expires'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - {user: 确认, prompt: any, now: '2027-01-07T09:00:00+08:00'}
- name: 'clarify: part of a title'
  turns:
  - user: 报修
    prompt:
      kind: clarify
      options: [gas_repair, net_repair]
  - user: 是宽带
    calls:
    - {skill: net_repair}
- name: 'clarify: yes chooses nothing'
  turns:
  - user: 报修
    prompt:
      kind: clarify
      options: [gas_repair, net_repair]
  - user: 嗯呢
    prompt:
      kind: [clarify]
  - user: 燃气的那个
    calls:
    - {skill: gas_repair}
- name: 'correction: a yes with a new value'
  turns:
  - user: 给13800138000充50元
    prompt: {kind: confirm, skill: topup}
  - user: 行，不过金额改为80元
    prompt: {kind: confirm, skill: topup}
  - user: 就这样
    calls:
    - skill: topup
      slots:
        amount: {amount: '80', currency: CNY}
- name: 'correction: the number'
  turns:
  - user: 给13800138000充50元
    prompt: {kind: confirm, skill: topup}
  - user: 号码打错了，应该是13800138001
    prompt: {kind: confirm, skill: topup}
  - user: 这回对了
    calls:
    - skill: topup
      slots: {phone: '13800138001'}
- name: 'correction: an earlier slot'
  turns:
  - user: 交电费
    prompt: {kind: ask, slot: account}
  - user: 搞错了，水费才对
    prompt: {kind: ask, slot: account}
  - user: '11223344'
    prompt: {kind: ask, slot: amount}
  - user: 60元
    calls:
    - skill: util_pay
      slots: {fee: 水费}
- name: 'correction: inside one message'
  turns:
  - user: 买5个G的流量，啊不对，3个G
    calls:
    - skill: data_buy
      slots: {gb: 3}
- name: 'digression: the confirmation returns'
  turns:
  - user: 给我办全家享
    prompt: {kind: confirm, skill: plan_change}
  - user: 等下，先查话费
    calls:
    - {skill: balance}
    prompt: {kind: confirm, skill: plan_change}
  - user: 办吧
    calls:
    - skill: plan_change
      slots: {plan: 全家享}
- name: 'digression: its number is its own'
  turns:
  - user: 买流量
    prompt: {kind: ask, slot: gb}
  - user: 免打扰开2小时
    calls:
    - skill: dnd
      slots: {length: 7200}
    prompt: {kind: ask, slot: gb}
  - user: 六个G
    calls:
    - skill: data_buy
      slots: {gb: 6}
- name: 'digression: replacing the form'
  turns:
  - user: 充话费
    prompt: {kind: ask, slot: phone}
  - user: 改成买流量
    prompt: {kind: ask, slot: gb, skill: data_buy}
  - user: 1G
    calls:
    - skill: data_buy
      slots: {gb: 1}
- name: 'cancel: nested forms'
  turns:
  - user: 充话费
    prompt: {kind: ask, slot: phone}
  - user: 装宽带
    prompt: {kind: ask, slot: date}
  - user: 都不弄了
    prompt: {kind: cancelled}
  - user: 查流量
    calls:
    - {skill: data_left}
- name: 'cancel: not a complaint'
  turns:
  - user: 我要投诉
    prompt: {kind: ask, slot: content}
  - user: 没事了
    prompt: {kind: cancelled}
- name: 'cancel: a request with 取消'
  turns:
  - user: 帮我把国际漫游取消掉
    calls:
    - {skill: roam_off}
- name: 'cancel: trailing'
  turns:
  - {user: 开通彩铃，呃，还是不用了, prompt: any}
- name: 'multi: one verb for two'
  turns:
  - user: 查话费跟剩余流量
    calls:
    - {skill: balance}
    - {skill: data_left}
- name: 'multi: a confirmation holds back'
  turns:
  - user: 给13800138000充50元，之后再查话费
    prompt: {kind: confirm, skill: topup}
  - user: 同意
    calls:
    - {skill: topup}
    - {skill: balance}
- name: 'multi: each clause keeps its own date'
  turns:
  - user: 查上个月的账单，同时海淀明天停电吗
    calls:
    - {skill: bill}
    - skill: outage
      slots: {district: 海淀区, date: '2027-01-07'}
- name: 'multi: unsupported is told'
  turns:
  - user: 查流量，此外我要携号转网
    calls:
    - {skill: data_left}
    prompt: {kind: fallback, text: 携号转网请到营业厅办理。}
- name: 'followup: fragments'
  turns:
  - user: 海淀明天停电吗
    calls:
    - {skill: outage}
  - user: 通州那儿咋样
    calls:
    - skill: outage
      slots: {district: 通州区, date: '2027-01-07'}
  - user: 大后天嘞
    calls:
    - skill: outage
      slots: {district: 通州区, date: '2027-01-09'}
- name: 'followup: never pays twice unasked'
  turns:
  - user: 给户号12345678交200块燃气费
    calls:
    - {skill: util_pay}
  - user: 水费也一样
    prompt:
      kind: [confirm, ask, fallback, clarify]
- name: 'followup: a new request starts empty'
  turns:
  - user: 给户号12345678交200块燃气费
    calls:
    - {skill: util_pay}
  - user: 我要缴水费
    prompt: {kind: ask, slot: account}
- name: 'context: after inherits, then is out of reach'
  turns:
  - user: 查上个月的账单
    calls:
    - {skill: bill}
  - user: 逐项列出
    calls:
    - skill: bill_detail
      slots:
        period: {start: '2026-12-01', end: '2026-12-31'}
  - user: 查流量
    calls:
    - {skill: data_left}
  - user: 展开看看
    prompt:
      kind: [fallback, confirm, clarify]
- name: 'context: priority, then namespace'
  turns:
  - user: 余额
    calls:
    - {skill: balance}
  - user: 海淀明天停电吗
    calls:
    - {skill: outage}
  - user: 余额
    calls:
    - {skill: meter}
- name: 'fallback: unrelated'
  turns:
  - user: 熊猫为什么吃竹子
    prompt: {kind: fallback, text: 我可以办理手机、宽带和生活缴费业务。}
- name: 'fallback: the skill''s node'
  turns:
  - user: 给13800138000充值
    prompt: {kind: ask, slot: amount, text: 充多少？}
  - user: emmm
    prompt: {kind: ask, slot: amount, text: 请说10到1000元之间的金额。}
  - user: 5块
    prompt: {kind: ask, slot: amount}
  - user: 随便
    prompt: {kind: fallback, text: 本次没有充值，请到营业厅办理。}
