# What logs and labelled data call their columns. Traditional characters are read too.
# If a file has several names of one list, the earliest in the list is taken.
text: [
  文本, 用户输入, 用户消息, 用户问题, 用户问法, 用户说法, 消息内容, 文本内容, 语料, 语句, 句子, 问句,
  问法, 说法, 话术, 例句, 消息, 讯息, 问题, 输入, 内容,
]
intent: [意图, 期望意图, 预期意图, 意图名称, 意图标签, 标签, 标注, 技能, 类别, 分类]
session: [会话, 会话id, 会话编号, 对话id, 对话编号, 用户id]
now: [时间戳, 日期时间, 发送时间, 创建时间, 时间]
timezone: [时区]
