# How other projects name things. A word counts if it occurs in the name.
answer_intents: [告知, 提供, 回答]
yes_intents: [肯定, 确认, 同意, 是]
no_intents: [否定, 否认, 拒绝, 否]
out_of_scope: [超出范围, 范围外, 域外, 拒识]

confirming: [确认]
tidying: [清空, 清除, 重置]
stopping: [停止, 取消, 退出, 中止, 终止, 算了]
continuing: [继续]
secret: [密码, 密钥, 口令, 验证码]
date_range: [时间段, 时间范围, 日期范围]
date: [日期, 哪天, 哪一天, 几号, 生日]
time: [几点, 时刻]

destructive: [
  删除, 移除, 清空, 清除, 销毁, 重置, 撤销, 取消, 注销, 覆盖, 卸载, 退订, 转账, 支付, 付款, 退款, 购买, 发送, 执行,
]
reading: [查询, 获取, 读取, 搜索, 查看, 查找, 列出, 计算, 翻译]

# A question with one of these in it asks for yes or no.
polar: [吗, 是否, 要不要, 是不是]
common: [你好, 我想, 什么, 谢谢]
