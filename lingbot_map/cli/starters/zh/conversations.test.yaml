# `lingbot-map test` 运行这些对话，`map-trace --record` 可以往里添加。
now: "2027-01-06T10:00:00"
conversations:
  - name: 完整的请求直接执行
    turns:
      - user: 明天上海会不会下雨
        calls: [{skill: weather, slots: {city: 上海, date: "2027-01-07"}}]

  - name: 缺少的值会追问
    turns:
      - user: 倒计时
        prompt: {kind: ask, slot: duration}
      - user: 两分钟
        calls: [{skill: timer, slots: {duration: 120}}]

  - name: 确认以后才取消订单
    turns:
      - user: 取消订单
        prompt: {kind: ask, slot: order_id}
      - user: "1234"
        prompt: {kind: confirm}
      - user: 是的
        calls: [{skill: cancel_order, slots: {order_id: "1234"}}]

  - name: 其他的话走兜底
    turns:
      - user: 红楼梦的作者是谁
        prompt: {kind: fallback}
