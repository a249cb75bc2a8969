# Model-written: these cases were written by a language model, not drawn from real users.
now: "2027-05-12T14:00:00+08:00"   # a Wednesday
conversations:
  - name: "match: politeness"
    turns:
      - user: "你好，麻烦您打开付款码哈"
        calls: [{skill: pay_code}]

  - name: "match: traditional"
    turns:
      - user: "查優惠券"
        calls: [{skill: coupons}]

  - name: "match: an alias in a remark"
    turns:
      - user: "我同事天天打车上班真有钱"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: a negative keyword"
    turns:
      - user: "上个月的信用卡账单"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "match: paraphrase, balance"
    turns:
      - user: "我钱包里头还剩几个钱"
        calls: [{skill: balance}]

  - name: "match: paraphrase, rider"
    turns:
      - user: "我那份外卖咋还没送到"
        calls: [{skill: food_status}]

  - name: "match: paraphrase, topic first"
    turns:
      - user: "煤气费该交了，帮我交下"
        calls: [{skill: utility, slots: {bill: 燃气费}}]

  - name: "match: no examples"
    turns:
      - user: "有没有能用的优惠券"
        calls: [{skill: coupons}]

  - name: "negation: to the opposite"
    turns:
      - user: "我不需要免密支付"
        calls: [{skill: autopay_off}]

  - name: "negation: after the topic"
    turns:
      - user: "免密支付我不想用了"
        calls: [{skill: autopay_off}]

  - name: "negation: a block prefix"
    turns:
      - user: "解约免密支付"
        calls: [{skill: autopay_off}]

  - name: "negation: no opposite"
    turns:
      - user: "千万别给老张转钱"
        prompt: {kind: cancelled}

  - name: "negation: for the time being"
    turns:
      - user: "暂时不交电费"
        prompt: {kind: cancelled}

  - name: "negation: own clause"
    turns:
      - user: "无需打开付款码，查下余额就好"
        calls: [{skill: balance}]

  - name: "negation: a complaint negates nothing"
    turns:
      - user: "走不动了，帮我叫车"
        prompt: {kind: ask, skill: ride_now, slot: origin}

  - name: "negation: a polite question negates nothing"
    turns:
      - user: "可不可以把水费交了"
        calls: [{skill: utility, slots: {bill: 水费}}]

  - name: "slot: order, open entity, no"
    turns:
      - user: "叫车"
        prompt: {kind: ask, skill: ride_now, slot: origin}
      - user: "单位"
        prompt: {kind: ask, skill: ride_now, slot: destination}
      - user: "静安寺"
        prompt: {kind: ask, skill: ride_now, slot: pool}
      - user: "不接受"
        calls: [{skill: ride_now, slots: {origin: 公司, destination: 静安寺, pool: false}}]

  - name: "slot: roles by words"
    turns:
      - user: "打车"
        prompt: {kind: ask, skill: ride_now, slot: origin}
      - user: "去高铁站，从万达出发"
        prompt: {kind: ask, skill: ride_now, slot: pool}
      - user: "可以啊"
        calls: [{skill: ride_now, slots: {origin: 万达广场, destination: 火车站, pool: true}}]

  - name: "slot: another slot first"
    turns:
      - user: "转账"
        prompt: {kind: ask, skill: transfer, slot: payee}
      - user: "三百块"
        prompt: {kind: ask, skill: transfer, slot: payee}
      - user: "给芳姐"
        prompt: {kind: confirm, skill: transfer}
      - user: "确认无误"
        calls: [{skill: transfer, slots: {payee: 刘芳, amount: {amount: "300", currency: CNY}}}]

  - name: "slot: rivals"
    turns:
      - user: "给老张或者房东转100元"
        prompt: {kind: ask, skill: transfer, slot: payee}
      - user: "头一个"
        prompt: {kind: confirm, skill: transfer}
      - user: "对头"
        calls: [{skill: transfer, slots: {payee: 张伟}}]

  - name: "slot: a closed entity"
    turns:
      - user: "转钱"
        prompt: {kind: ask, skill: transfer, slot: payee}
      - user: "孙悟空"
        prompt: {kind: ask, skill: transfer, slot: payee}
      - user: "老妈"
        prompt: {kind: ask, skill: transfer, slot: amount}

  - name: "slot: a filler is no place"
    turns:
      - user: "估价"
        prompt: {kind: ask, skill: fare, slot: destination}
      - user: "我想想啊"
        prompt: {kind: ask, skill: fare, slot: destination}
      - user: "虹桥机场"
        calls: [{skill: fare, slots: {destination: 虹桥机场}}]

  - name: "slot: free text with a negation"
    turns:
      - user: "跟司机说别打电话，我在B2出口"
        calls: [{skill: tell_driver, slots: {text: 别打电话，我在B2出口}}]

  - name: "slot: free text with a request"
    turns:
      - user: "告诉司机先不要取消行程"
        calls: [{skill: tell_driver, slots: {text: 先不要取消行程}}]

  - name: "slot: quoted cancel"
    turns:
      - user: "给司机留言“算了不用等我”"
        calls: [{skill: tell_driver, slots: {text: 算了不用等我}}]

  - name: "slot: a note with a request"
    turns:
      - user: "给房东转800元，备注交电费"
        prompt: {kind: confirm, skill: transfer}
      - user: "转吧"
        calls: [{skill: transfer, slots: {payee: 房东, note: 交电费}}]

  - name: "value: spoken money"
    turns:
      - user: "给我妈转两千五"
        prompt: {kind: confirm, skill: transfer}
      - user: "OK"
        calls: [{skill: transfer, slots: {payee: 妈妈, amount: {amount: "2500", currency: null}}}]

  - name: "value: money as typed"
    turns:
      - user: "转￥66.60给老张"
        prompt: {kind: confirm, skill: transfer}
      - user: "嗯呐"
        calls: [{skill: transfer, slots: {amount: {amount: "66.60", currency: CNY}}}]

  - name: "value: money with mao"
    turns:
      - user: "给芳姐转十二块五"
        prompt: {kind: confirm, skill: transfer}
      - user: "好嘞"
        calls: [{skill: transfer, slots: {amount: {amount: "12.5", currency: CNY}}}]

  - name: "value: out of range"
    turns:
      - user: "给房东转5万"
        prompt: {kind: ask, skill: transfer, slot: amount}
      - user: "那就5000元"
        prompt: {kind: confirm, skill: transfer}
      - user: "是的呢"
        calls: [{skill: transfer, slots: {payee: 房东, amount: {amount: "5000", currency: CNY}}}]

  - name: "value: phone and amount"
    turns:
      - user: "13912345678这个号充30块话费"
        calls: [{skill: recharge, slots: {phone: "13912345678", amount: {amount: "30", currency: CNY}}}]

  - name: "value: a longer number"
    turns:
      - user: "充话费"
        prompt: {kind: ask, skill: recharge, slot: phone}
      - user: "139123456789012"
        prompt: {kind: ask, skill: recharge, slot: phone}
      - user: "号码13912345678"
        prompt: {kind: ask, skill: recharge, slot: amount}

  - name: "value: percents"
    turns:
      - user: "每笔收入攒百分之十五"
        calls: [{skill: auto_save, slots: {share: 15}}]
      - user: "自动攒钱"
        prompt: {kind: ask, skill: auto_save, slot: share}
      - user: "0%"
        calls: [{skill: auto_save, slots: {share: 0}}]

  - name: "value: a decimal"
    turns:
      - user: "这家店只能给3.5分"
        calls: [{skill: rate, slots: {score: 3.5}}]

  - name: "value: duration"
    turns:
      - user: "包车六个半钟头"
        calls: [{skill: charter, slots: {duration: 23400}}]

  - name: "value: a list and a time"
    turns:
      - user: "点份小笼跟蛋炒饭外加奶茶，六点半送到"
        calls: [{skill: food_order, slots: {dishes: [小笼包, 炒饭, 奶茶], time: "18:30:00"}}]

  - name: "value: past day"
    turns:
      - user: "上周六的行程记录"
        calls: [{skill: ride_history, slots: {date: "2027-05-08"}}]

  - name: "value: a past day of the month"
    turns:
      - user: "查20号的行程记录"
        calls: [{skill: ride_history, slots: {date: "2027-04-20"}}]

  - name: "value: a past month"
    turns:
      - user: "三月份一共花了多少钱"
        calls: [{skill: statement, slots: {period: {start: "2027-03-01", end: "2027-03-31"}}}]

  - name: "value: half of the day"
    turns:
      - user: "预约周六五点送机"
        prompt: {kind: ask, skill: airport, slot: when}
      - user: "凌晨"
        prompt: {kind: ask, skill: airport, slot: people}
      - user: "仨人"
        calls: [{skill: airport, slots: {when: "2027-05-15T05:00:00+08:00", people: 3}}]

  - name: "confirm: a guess once"
    turns:
      - user: "我想把零钱提现到银行卡"
        prompt: {kind: confirm, skill: withdraw}
      - user: "正是"
        prompt: {kind: ask, skill: withdraw, slot: code}
      - user: "验证码090807"
        calls: [{skill: withdraw, slots: {code: "090807"}}]

  - name: "confirm: a denied guess"
    turns:
      - user: "我想把零钱提现到银行卡"
        prompt: {kind: confirm, skill: withdraw}
      - user: "才不是"
        prompt: {kind: [fallback, cancelled, confirm, clarify]}

  - name: "confirm: no, and a late yes"
    turns:
      - user: "给老张转20元"
        prompt: {kind: confirm, skill: transfer}
      - user: "先别转"
        prompt: {kind: cancelled}
      - user: "确认"
        prompt: any

  - name: "confirm: unsure"
    turns:
      - user: "开通免密支付"
        prompt: {kind: confirm, skill: autopay_on}
      - user: "不好说"
        prompt: {kind: confirm, skill: autopay_on}
      - user: "那就开吧"
        calls: [{skill: autopay_on}]

  - name: "confirm: a question is no yes"
    turns:
      - user: "给老张转20元"
        prompt: {kind: confirm, skill: transfer}
      - user: "这样安全吗"
        prompt: any

  - name: "confirm: stale"
    turns:
      - user: "给老张转20元"
        prompt: {kind: confirm, skill: transfer}
      - user: "确认"
        now: "2027-05-12T14:20:00+08:00"
        prompt: any

  - name: "clarify: part of a title"
    turns:
      - user: "到哪了"
        prompt: {kind: clarify, options: [ride_status, food_status]}
      - user: "我问的是外卖"
        calls: [{skill: food_status}]

  - name: "clarify: yes chooses nothing"
    turns:
      - user: "到哪了"
        prompt: {kind: clarify, options: [ride_status, food_status]}
      - user: "对啊"
        prompt: {kind: clarify, options: [ride_status, food_status]}
      - user: "司机"
        calls: [{skill: ride_status}]

  - name: "correction: amount"
    turns:
      - user: "给老张转200元"
        prompt: {kind: confirm, skill: transfer}
      - user: "搞错了，应该是260元"
        prompt: {kind: confirm, skill: transfer}
      - user: "这回对了"
        calls: [{skill: transfer, slots: {payee: 张伟, amount: {amount: "260", currency: CNY}}}]

  - name: "correction: that, not this"
    turns:
      - user: "给老张转200元"
        prompt: {kind: confirm, skill: transfer}
      - user: "是给芳姐，不是老张"
        prompt: {kind: confirm, skill: transfer}
      - user: "可以了"
        calls: [{skill: transfer, slots: {payee: 刘芳}}]

  - name: "correction: yes with a new value"
    turns:
      - user: "给房东转900元"
        prompt: {kind: confirm, skill: transfer}
      - user: "行，不过金额改为950元"
        prompt: {kind: confirm, skill: transfer}
      - user: "成"
        calls: [{skill: transfer, slots: {amount: {amount: "950", currency: CNY}}}]

  - name: "correction: at a yes-or-no question"
    turns:
      - user: "从公司打车去万达"
        prompt: {kind: ask, skill: ride_now, slot: pool}
      - user: "哦不，改去火车站"
        prompt: {kind: ask, skill: ride_now, slot: pool}
      - user: "不拼"
        calls: [{skill: ride_now, slots: {origin: 公司, destination: 火车站, pool: false}}]

  - name: "digression: returns"
    turns:
      - user: "给老妈转点钱"
        prompt: {kind: ask, skill: transfer, slot: amount}
      - user: "稍等，我先查下余额"
        calls: [{skill: balance}]
        prompt: {kind: ask, skill: transfer, slot: amount}
      - user: "500"
        prompt: {kind: confirm, skill: transfer}

  - name: "digression: a confirmation returns"
    turns:
      - user: "取消行程"
        prompt: {kind: confirm, skill: ride_cancel}
      - user: "司机还有多久到"
        calls: [{skill: ride_status}]
        prompt: {kind: confirm, skill: ride_cancel}
      - user: "确定了"
        calls: [{skill: ride_cancel}]

  - name: "digression: nested"
    turns:
      - user: "包车"
        prompt: {kind: ask, skill: charter, slot: duration}
      - user: "缴费"
        prompt: {kind: ask, skill: utility, slot: bill}
      - user: "水费"
        calls: [{skill: utility, slots: {bill: 水费}}]
        prompt: {kind: ask, skill: charter, slot: duration}
      - user: "俩小时"
        calls: [{skill: charter, slots: {duration: 7200}}]

  - name: "digression: no unlisted place"
    turns:
      - user: "打车"
        prompt: {kind: ask, skill: ride_now, slot: origin}
      - user: "付款码"
        calls: [{skill: pay_code}]
        prompt: {kind: ask, skill: ride_now, slot: origin}

  - name: "digression: replace"
    turns:
      - user: "打车"
        prompt: {kind: ask, skill: ride_now, slot: origin}
      - user: "改成包车好了"
        prompt: {kind: ask, skill: charter, slot: duration}
      - user: "5小时"
        calls: [{skill: charter, slots: {duration: 18000}}]

  - name: "cancel: by the form's verb"
    turns:
      - user: "转账"
        prompt: {kind: ask, skill: transfer, slot: payee}
      - user: "不转了"
        prompt: {kind: cancelled}
      - user: "查余额"
        calls: [{skill: balance}]

  - name: "cancel: the map's own word"
    turns:
      - user: "点外卖"
        prompt: {kind: ask, skill: food_order, slot: dishes}
      - user: "撤了撤了"
        prompt: {kind: cancelled}

  - name: "cancel: a choice"
    turns:
      - user: "到哪了"
        prompt: {kind: clarify, options: [ride_status, food_status]}
      - user: "没事了"
        prompt: {kind: cancelled}

  - name: "cancel: a request"
    turns:
      - user: "帮我取消这趟行程"
        prompt: {kind: confirm, skill: ride_cancel}

  - name: "cancel: trailing"
    turns:
      - user: "把电费交了，啊不用了"
        prompt: any

  - name: "multi: three"
    turns:
      - user: "查下余额，再看看优惠券，最后打开付款码"
        calls: [{skill: balance}, {skill: coupons}, {skill: pay_code}]

  - name: "multi: held back"
    turns:
      - user: "给老张转50元，之后查余额"
        prompt: {kind: confirm, skill: transfer}
      - user: "好滴"
        calls: [{skill: transfer, slots: {payee: 张伟}}, {skill: balance}]

  - name: "multi: own numbers"
    turns:
      - user: "包车三小时并且给商家打4分"
        calls: [{skill: charter, slots: {duration: 10800}}, {skill: rate, slots: {score: 4}}]

  - name: "multi: unsupported"
    turns:
      - user: "查余额，还有我想贷款"
        calls: [{skill: balance}]
        prompt: {kind: fallback, text: "暂不提供贷款。"}

  - name: "followup: fragments"
    turns:
      - user: "去万达车费多少"
        calls: [{skill: fare, slots: {destination: 万达广场}}]
      - user: "要是去虹桥机场呢"
        calls: [{skill: fare, slots: {destination: 虹桥机场}}]

  - name: "followup: confirmed"
    turns:
      - user: "交电费"
        calls: [{skill: utility, slots: {bill: 电费}}]
      - user: "还有水费"
        prompt: {kind: confirm, skill: utility}
      - user: "要的"
        calls: [{skill: utility, slots: {bill: 水费}}]

  - name: "followup: afresh"
    turns:
      - user: "给老张转20元"
        prompt: {kind: confirm, skill: transfer}
      - user: "确认"
        calls: [{skill: transfer}]
      - user: "我还要转账"
        prompt: {kind: ask, skill: transfer, slot: payee}

  - name: "context: after inherits"
    turns:
      - user: "上个月的账单"
        calls: [{skill: statement}]
      - user: "发我邮箱吧"
        calls: [{skill: statement_export, slots: {period: {start: "2027-04-01", end: "2027-04-30"}}}]

  - name: "context: after out of reach"
    turns:
      - user: "上个月的账单"
        calls: [{skill: statement}]
      - user: "付款码"
        calls: [{skill: pay_code}]
      - user: "导出"
        prompt: {kind: [fallback, confirm, clarify]}

  - name: "context: namespace"
    turns:
      - user: "点一份酸辣粉"
        calls: [{skill: food_order}]
      - user: "到哪了"
        calls: [{skill: food_status}]

  - name: "fallback: unrelated"
    turns:
      - user: "唐朝一共有几个皇帝"
        prompt: {kind: fallback, text: "我可以帮你付款、打车、点外卖。"}

  - name: "fallback: wordings"
    turns:
      - user: "给房东转点钱"
        prompt: {kind: ask, skill: transfer, slot: amount, text: "转多少？"}
      - user: "哎呀"
        prompt: {kind: ask, skill: transfer, slot: amount, text: "请说两万以内的金额。"}
      - user: "记不清了"
        prompt: {kind: ask, skill: transfer, slot: amount, text: "只说数字就行。"}
      - user: "怎么说呢"
        prompt: {kind: fallback, text: "钱没有转出。"}

  - name: "fallback: namespace"
    turns:
      - user: "包车"
        prompt: {kind: ask, skill: charter, slot: duration}
      - user: "嗯哼"
        prompt: {kind: ask, skill: charter, slot: duration}
      - user: "香蕉"
        prompt: {kind: ask, skill: charter, slot: duration}
      - user: "呃呃"
        prompt: {kind: fallback, text: "我可以叫车、估价、联系司机。"}

  - name: "option: allowed at confirmation"
    turns:
      - user: "给老张转20元"
        prompt: {kind: confirm, skill: transfer}
      - user: "确认"
        allowed: [balance]
        prompt: any

  - name: "option: allowed narrows a choice"
    turns:
      - user: "到哪了"
        allowed: [food_status, balance]
        calls: [{skill: food_status}]

  - name: "option: namespace"
    turns:
      - user: "到哪了"
        namespace: ride
        calls: [{skill: ride_status}]

  - name: "option: candidates"
    turns:
      - user: "付款码"
        candidates: [charter, rate]
        prompt: {kind: fallback}

  - name: "option: entities"
    turns:
      - user: "给赵小龙转88元"
        entities: {payee: [赵小龙]}
        prompt: {kind: confirm, skill: transfer}
      - user: "没毛病"
        calls: [{skill: transfer, slots: {payee: 赵小龙}}]

  - name: "option: timezone"
    turns:
      - user: "预约明天早上七点送机，两个人"
        timezone: Asia/Tokyo
        calls: [{skill: airport, slots: {when: "2027-05-13T07:00:00+09:00", people: 2}}]
