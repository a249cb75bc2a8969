# Model-written, in the format of en.yaml.
values:
  deeds: [
    开会, 睡觉, 起床, 看电视, 打电话, 去上课, 把门锁了, 回他消息, 写作业, 听英语, 买东西,
    给花浇水, 下班打卡, 做饭, 发周报, 去一趟超市, 订个蛋糕, 不要熬夜, 问一下几点开门, 收衣服,
    还书, 查成绩, 带上钥匙和钱包, 买3张邮票, 关窗户, 早点休息, 叫外卖, 到楼下拿东西, 吃早饭,
    去开家长会, 找老师签字, 把药吃了, 看一下邮件, 出门,
  ]
  remarks: [
    我已经到了, 现在不能用了, 我们马上就来, 门没有关, 你可以先走, 请给我回个电话, 今天去不了了,
    没有热水, 我想你了, 晚上吃什么, 一打开就闪退, 明天见, 好的没问题, 4号房间的灯不亮,
    对不起，我忘了,
  ]
  titles: [
    我和你, 从前有座山, 一千零一夜, 你好明天, 不说话的鱼, 回家的路, 好久不见, 我的好朋友,
    小马过河, 在那遥远的地方, 七色花, 后来, 会飞的房子, 北风和太阳,
  ]
  subjects: [
    新合同, 我的绩效, 退款的事, 销售和市场, 下一步计划, 出了什么问题, 报税,
  ]
  things: [
    急救包, 四季豆, 冰块, 热巧克力, 湿纸巾, 手机壳, 六个鸡蛋, 回锅肉, 矿泉水, 大盘鸡,
  ]
  places: [
    都匀, 六安, 马鞍山, 大同, 日照, 来宾, 安顺, 和田, 那曲, 北京, 成都, 海拉尔, 上饶, 五台山,
  ]
  venues: [
    大剧院, 市民中心, 老地方咖啡, 北校区, 798艺术区, 中关村, 家乐福, 儿童医院, 我爱我家门店,
  ]

skills:
  - like: {what: deeds}
    typed: [when]
    aliases: [加个提醒, 创建提醒]
    examples:
      - 提醒我[倒垃圾](what)
      - "[明早八点](when)提醒我[带身份证](what)"
      - 提醒我[下午四点](when)[去学校接孩子](what)
      - 麻烦[周六](when)提醒我[给妈妈买生日礼物](what)，谢谢
      - "[十分钟后](when)提醒我[把火关了](what)"
      - 记得提醒我[还信用卡和交电费](what)
      - 帮我设个提醒，[晚上九点](when)[跑步](what)
      - "[明天](when)提醒我一下"
      - 到时候提醒我一下[续签合同](what)
      - 提醒我[别忘了带伞](what)
      - 帮我加一个提醒吧
      - "[下周一](when)叫我[查一下快递到没到](what)"
      - 提醒我[喝水](what)，[下午三点](when)
      - 设一个[明天中午](when)[订机票](what)的提醒
      - 请在[七点](when)的时候提醒我[看球赛](what)
      - 提醒我[今晚](when)[打开洗衣机](what)吧
      - 我想设置一个[后天](when)的提醒
      - 提醒我一件事
      - "[五点](when)记得提醒我[跟王总确认报价](what)"
  - like: {task: deeds}
    typed: [due]
    aliases: [新建待办]
    examples:
      - 加一条待办[整理会议纪要](task)
      - 把[修水龙头](task)加到待办里
      - 新建一个任务：[写季度总结](task)
      - 待办里加上[给客户回邮件](task)，[周五](due)之前
      - 帮我记个待办，[明天](due)[去银行办卡](task)
      - 添加任务[买打印纸和墨盒](task)
      - 我想加个待办事项
      - 建一个叫[更新简历](task)的任务
      - 给我新建一条[下周二](due)的待办
      - 把[洗车](task)记到待办清单
      - 再添加一个任务吧
  - like: {message: remarks}
    open: [to]
    aliases: [发消息, 发短信]
    examples:
      - 给[小李](to)发消息说[我晚点到](message)
      - 告诉[张伟](to)[会议取消了](message)
      - 发短信给[妈妈](to)，内容是[今晚不回家吃饭](message)
      - 跟[老王](to)说[东西已经寄出去了，注意查收](message)
      - 帮我给[陈晓东](to)发条短信
      - 发个消息给[刘经理](to)说[方案没问题](message)
      - 我要发一条短信
      - 给[姐姐](to)发[生日快乐](message)
      - 麻烦通知[赵敏](to)[明天不用来了](message)
      - 给他发个消息吧
      - 发消息给[孙老师](to)
      - 帮我发条信息说[路上堵车](message)
  - like: {origin: places, destination: places}
    open: [origin, destination]
    typed: [day, seats]
    aliases: [买汽车票]
    examples:
      - 买一张从[苏州](origin)到[无锡](destination)的汽车票
      - 订[明天](day)去[张家界](destination)的大巴
      - "[洛阳](origin)到[开封](destination)的汽车票"
      - 我想从[桂林](origin)坐大巴去[阳朔](destination)
      - 帮我买[两](seats)张到[秦皇岛](destination)的票
      - "[周五](day)从[大理](origin)出发的班车"
      - 我要买张汽车票
      - 有没有[后天](day)回[石家庄](destination)的车
      - 给我妈订一张大巴票
      - 去[乌鲁木齐](destination)，从[吐鲁番](origin)走
      - 订一张最早的汽车票
      - 我打算[下周一](day)去[黄山](destination)玩，订个票
      - 买一张回家的票
      - 从[宁波](origin)前往[舟山](destination)
      - 帮我看看还能不能买到车票
      - "[保定](origin)出发去[天津](destination)的长途车还有吗"
  - like: {city: places}
    open: [city]
    typed: [day]
    aliases: [空气质量, 查空气]
    examples:
      - "[兰州](city)空气怎么样"
      - 查一下[哈尔滨](city)的空气质量
      - "[明天](day)[太原](city)有没有雾霾"
      - "[唐山](city)[今天](day)污染严重吗"
      - 外面空气好不好
      - "[今天](day)适合开窗吗"
      - 帮我看看[连云港](city)[后天](day)的空气指数
      - 出门需要戴口罩吗
      - 查一下最近的空气质量
      - 我想知道[昆明](city)现在的空气情况
      - "[明天](day)早上雾霾大不大"
      - 这边的空气质量如何
      - 请问[呼和浩特](city)空气好吗
      - 查查具体的污染指数
      - "[周日](day)跑步空气行不行"
      - 感觉有点呛，空气是不是很差
      - 目前空气指数多少
  - like: {story: titles}
    aliases: [听故事, 讲个故事]
    examples:
      - 讲一个[三只小猪](story)的故事
      - 我想听[白雪公主](story)
      - 播放故事[龟兔赛跑](story)
      - 来一段[孙悟空大闹天宫](story)
      - 给我讲[狼来了](story)吧
      - 随便讲个故事
      - 来个好听的故事
      - 我想听故事了
      - 放一下[卖火柴的小女孩](story)这个故事
      - 播放《[海的女儿](story)》
      - 给孩子讲点睡前故事
      - 能不能讲讲[愚公移山](story)
      - 讲个短一点的故事吧
      - 帮我放[小红帽](story)，谢谢
  - like: {topic: subjects}
    typed: [when]
    open: [person]
    aliases: [约个会议]
    examples:
      - 约[李娜](person)[明天十点](when)开会，讨论[新品发布](topic)
      - 安排一个关于[年度预算](topic)的会议
      - "[周三下午](when)和[周总](person)开个会"
      - 帮我约个会，主题是[招聘和培训计划](topic)
      - 跟[吴小军](person)约个会聊聊[合同续签](topic)
      - 安排[下午两点](when)的会议
      - 尽快安排一场会议
      - 我想约[马主任](person)谈谈[搬办公室的事](topic)
      - 订一个[周五](when)的会，关于[客户投诉](topic)
      - 给团队约个会吧
      - 预约[明早](when)有关[项目进度](topic)的会议
  - like: {items: things}
    lists: [items]
    aliases: [行李清单]
    examples:
      - 把[袜子](items)加到行李清单
      - 把[毛巾](items)和[防晒霜](items)加到行李清单里
      - 行李清单加上[雨衣](items)、[手套](items)和[帽子](items)
      - 记一下要带[充电器](items)
      - 帮我把[护照](items)，[机票](items)放进清单
      - 往行李清单里加点东西
      - 清单里再添个[驱蚊水](items)吧
      - 要带[泳镜](items)还有[拖鞋](items)
      - 更新一下行李清单
      - 添加[耳塞](items)到行李清单
  - like: {problem: remarks}
    typed: [level]
    aliases: [报修, 提工单]
    examples:
      - 我要报修，[二楼打印机坏了](problem)
      - 提个工单说[电脑开不了机](problem)
      - 报修[厨房水管漏水](problem)
      - 提一个[紧急](level)工单，内容是[系统登录不上，密码也改不了](problem)
      - 帮我报修一下
      - 反馈一个问题：[网速太慢](problem)
      - 我想提交一个[普通](level)工单
      - "[空调不制冷](problem)，帮我报修"
      - 麻烦登记一下[门禁卡失效](problem)的问题
      - 怎么申请维修
  - like: {venue: venues}
    typed: [size, time]
    aliases: [订场地]
    examples:
      - 订[阳光体育馆](venue)[晚上七点](time)的场地
      - 帮我在[奥体中心](venue)订个场，[四](size)个人
      - 订个场地，名字写[何静](name)
      - 我叫[林一凡](name)，想订[六点](time)的场
      - 预订[下午三点](time)的羽毛球场
      - 想去[东湖俱乐部](venue)打球，订个场
      - 给我们订一块场地
      - 用[郭涛](name)的名字订[蓝天球馆](venue)
      - 在附近订个场地吧
      - "[工人文化宫](venue)还有场地吗"
  - like: {dish: things}
    aliases: [查菜谱]
    examples:
      - "[红烧肉](dish)怎么做"
      - 查一下[西红柿炒鸡蛋](dish)的做法
      - 我想学做[酸菜鱼](dish)
      - 搜索[麻婆豆腐](dish)的菜谱
      - 教我做[可乐鸡翅](dish)吧
      - 推荐个简单的菜谱
      - 今晚做什么菜好
      - 有没有[蛋挞](dish)的教程
      - 帮我找个菜谱
      - 请问[地三鲜](dish)要怎么烧
      - 怎么做[小笼包](dish)
  - like: {text: remarks}
    aliases: [记笔记]
    examples:
      - 记一下[备用钥匙在门垫下面](text)
      - 帮我记下[阿强欠我200块](text)
      - 写个备忘：[门禁密码4471](text)
      - 记个笔记，内容是[先订花，然后给花店打电话](text)
      - 把[车停在地下三层](text)记下来
      - 帮我记个笔记
      - 备忘录里写上[周末去新开的面包店](text)
      - 我想写一条备忘
      - 记录[热水器五月保养过](text)
  - like: {place: venues}
    open: [place]
    aliases: [导航, 开始导航]
    examples:
      - 导航到[人民广场](place)
      - 带我去[首都机场](place)
      - 去[第一人民医院](place)怎么走
      - 帮我导航去[万达广场](place)吧
      - 我要去[中山路88号](place)
      - 打开导航
      - 规划一条到[西湖](place)的路线
      - 帮我规划一下路线
      - 开车前往[科技园](place)，避开拥堵
      - 到[火车南站](place)要多久
      - 带我去个地方
