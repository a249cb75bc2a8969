# Model-written. Each skill must find exactly the marked values of its `cases`, from its few
# examples. "slot> text" is the answer to that slot's question.
entities:
  city: {values: [北京, 上海, 广州, 杭州], open: true}
  acct: {values: [储蓄卡, 信用卡, 余额宝]}
  contact: {values: [张三, 李四, 妈妈]}
  dept: {values: [内科, 外科, 儿科], open: true}
  doctor: {values: [王医生, 李医生], open: true}
  waybill: {pattern: 'SF[0-9]{8}'}
  phone: {pattern: '1[0-9]{10}'}
  lang: {values: [英语, 日语, 中文]}

skills:
  flight:
    aliases: [订机票]
    examples:
      - "订[明天](date)从[北京](from)到[上海](to)的机票"
      - "我要飞[广州](to)"
      - "买一张去[杭州](to)的机票"
      - "[上海](from)出发的航班"
      - "帮我订张机票"
    slots:
      from: {type: city}
      to: {type: city}
      date: {type: date}
    metadata:
      cases:
        - "我在[成都](from)，要去[西宁](to)的机票"
        - "to> 去趟[乌鲁木齐](to)"
        - "订从[昆明](from)到[拉萨](to)的机票"
        - "[北京](from)飞[上海](to)"
        - "我想[后天](date)去[三亚](to)"
        - "到[上海](to)，从[广州](from)走"
        - "[北京](from)-[杭州](to)的航班"
        - "订一张便宜的机票"
        - "我要订机票去出差"
        - "帮我看看[下周一](date)飞往[乌鲁木齐](to)的航班"
        - "给老板订一张机票"
        - "to> 我想去[景德镇](to)"
        - "to> 就[丽江](to)吧"
        - "from> 从[大连](from)出发"
        - "from> 去[丽江](to)"
        - "from> [从化](from)"
        - "from> 从[大连](from)到[青岛](to)"
        - "to> 不知道"
        - "to> 我这次的终点是[瑞丽](to)"
        - "to> 你们几点下班"
        - "to> 长颈鹿的脖子为什么那么长"
        - "to> 这个嘛"
        - "to> [北京](to)市"
        - "to> [哈尔滨](to)"
        - "to> [都江堰](to)"
        - "to> [三门峡](to)"
  hotel:
    aliases: [订酒店]
    examples:
      - "订[北京](city)的酒店"
      - "在[杭州](city)订[两](rooms)间房住[三](nights)晚"
      - "[明天](check_in)入住[后天](check_out)退房"
      - "帮我找个住的地方"
    slots:
      city: {type: city}
      rooms: {type: integer}
      nights: {type: integer}
      check_in: {type: date}
      check_out: {type: date}
    metadata:
      cases:
        - "在[上海](city)住[五](nights)晚要[一](rooms)间"
        - "订[成都](city)的酒店，[3月5号](check_in)入住，[3月8号](check_out)退房"
        - "[3月5号](check_in)到[3月8号](check_out)的酒店"
        - "订个好点的酒店"
        - "订一家带泳池的酒店"
  memo:
    aliases: [设提醒]
    examples:
      - "[明天上午十点](when)提醒我[交房租](content)"
      - "提醒我[取快递](content)"
      - "[今晚九点](when)提醒我[吃药](content)"
      - "记得[后天中午十二点](when)提醒我[浇花](content)"
    slots:
      content: {}
      when: {type: datetime}
    metadata:
      cases:
        - "加一个[明早八点](when)[吃早饭](content)的提醒"
        - "提醒我[拿妈妈的药](content)"
        - "[下午四点](when)提醒我一下"
        - "提醒我[说话小声点](content)"
        - "提醒我[明天三点](when)[开会](content)"
        - "[明天三点](when)提醒我[关空调](content)"
        - "提醒我[给张总打电话然后发邮件](content)"
        - "[半小时后](when)提醒我[关火](content)"
        - "[今晚八点](when)提醒我[准备明天的会议](content)"
        - "麻烦[明天早上七点](when)提醒我一下[带护照](content)，谢谢"
        - "[明天八点](when)提醒我"
        - "帮我设个提醒"
        - "提醒我[买《三体》](content)"
        - "提醒我[不要吃辣](content)"
        - "提醒我[买两瓶牛奶](content)"
        - "[明天九点](when)叫我[去医院](content)"
        - "提醒我[看电影](content)"
        - "提醒我[把衣服收了](content)"
        - "content> [交Q1預算PPT](content)"
        - "content> [去医院看奶奶](content)"
        - "content> 提醒我[开会](content)"
  music:
    aliases: [放首歌, 放音乐, 播放音乐]
    examples:
      - "播放《[茉莉花](song)》"
      - "我想听[送别](song)这首歌"
      - "来一首[生日快乐](song)"
      - "随便放点歌听听"
      - "来点轻松的音乐"
    slots:
      song: {}
    metadata:
      cases:
        - "播放《[算了吧](song)》"
        - "来一首[青花瓷](song)"
        - "我想听[月亮代表我的心](song)"
        - "放首歌"
        - "放一首好听的歌"
        - "播放[稻香](song)"
        - "song> 就放《[稻香](song)》吧"
        - "来点安静的音乐"
        - "播放周杰伦的《[晴天](song)》"
        - "我想听歌"
        - "不用查天气，放首歌"
        - "给我放个音乐吧"
  taxi:
    aliases: [打车, 叫车]
    examples:
      - "打车去[火车站](dest)"
      - "帮我叫辆车到[国贸](dest)"
      - "从[公司](start)打车到[机场](dest)"
      - "我要叫个出租车"
    slots:
      start: {}
      dest: {}
    metadata:
      cases:
        - "打车去[浦东机场](dest)"
        - "从[人民医院](start)叫个车去[万象城](dest)"
        - "帮我叫一辆车"
        - "我要打车到[北京西站](dest)，谢谢"
        - "赶紧帮我打个车"
  weather:
    aliases: [天气, 查天气]
    examples:
      - "[明天](date)[广州](city)会不会下雨"
      - "[北京](city)[今天](date)天气怎么样"
      - "查一下[上海](city)的天气"
      - "[周六](date)[杭州](city)气温多少度"
      - "外面天气好不好"
    slots:
      city: {type: city}
      date: {type: date}
    metadata:
      cases:
        - "[景德镇](city)[明天](date)天气怎么样"
        - "查一下[拉萨](city)的天气"
        - "[明天](date)会不会下雪"
        - "最近天气怎么样"
        - "[今天](date)适合晒被子吗"
        - "[深圳](city)[后天](date)的最高气温是几度"
        - "[明天](date)出门要带伞吗"
        - "[明天](date)白天会不会下雨"
        - "[今天](date)紫外线强吗"
        - "告诉我实时天气"
        - "[明天](date)到底会不会下雨"
        - "[北京](city)[明天](date)空气怎么样"
        - "我们学校[明天](date)会下雨吗"
  move:
    examples:
      - "从[储蓄卡](src)转[100元](amount)到[余额宝](dst)"
      - "往[信用卡](dst)里转[500](amount)"
    slots:
      src: {type: acct}
      dst: {type: acct}
      amount: {type: money}
    metadata:
      cases:
        - "把[200](amount)转到[信用卡](dst)"
        - "[余额宝](src)转[储蓄卡](dst)[300块](amount)"
        - "给[信用卡](dst)还[1000](amount)，从[储蓄卡](src)扣"
  food:
    aliases: [点外卖]
    examples:
      - "点[一](n)份[宫保鸡丁](dish)"
      - "我想吃[披萨](dish)"
      - "来[两](n)份[炒饭](dish)，备注[不要辣](note)"
      - "帮我点个外卖"
    slots:
      dish: {}
      n: {type: integer}
      note: {}
    metadata:
      cases:
        - "点[一](n)份[黄焖鸡米饭](dish)"
        - "来[三](n)份[饺子](dish)，备注[多放醋](note)"
        - "我想吃[麻辣烫](dish)了"
        - "我想吃点东西"
        - "我饿了，点个外卖吧"
  msg:
    aliases: [发消息]
    examples:
      - "给[张三](to)发消息说[我晚点到](body)"
      - "告诉[妈妈](to)[我到家了](body)"
      - "发消息给[李四](to)"
      - "帮我发条消息"
    slots:
      to: {type: contact}
      body: {}
    metadata:
      cases:
        - "跟[张三](to)说一声"
        - "告诉[张三](to)[李四请假了](body)"
        - "给[妈妈](to)发短信，内容是[早点睡](body)"
        - "给[李四](to)发消息说[明天的会取消了](body)"
        - "告诉[张三](to)[不用等我](body)"
        - "给[妈妈](to)发个消息吧"
        - "跟[张三](to)说[把灯关掉](body)"
        - "发消息给[妈妈](to)说[我和李四在一起](body)"
        - "body> [就是想你了](body)"
        - "body> [我们走吧](body)"
        - "body> [你吃饭了吗？](body)"
        - "body> 就说[我在开会](body)"
  translate:
    examples:
      - "把[早上好](phrase)翻译成[英语](target)"
      - "[谢谢](phrase)用[日语](target)怎么说"
      - "帮我翻译一下"
    slots:
      phrase: {}
      target: {type: lang}
    metadata:
      cases:
        - "把[我爱你](phrase)翻译成[日语](target)"
        - "[苹果](phrase)用[英语](target)怎么说"
        - "翻译成[英语](target)"
  reg:
    aliases: [挂号]
    examples:
      - "挂[明天](date)[内科](dept)的号"
      - "我想挂[王医生](doctor)的号"
      - "预约[周五](date)的[儿科](dept)"
      - "我要看病"
    slots:
      dept: {type: dept}
      doctor: {type: doctor}
      date: {type: date}
      name: {}
    metadata:
      cases:
        - "挂[后天](date)[皮肤科](dept)的号"
        - "我想挂[赵医生](doctor)的号"
        - "帮我挂个号"
        - "我想挂个专家号"
        - "给孩子挂个[儿科](dept)"
        - "dept> [眼科](dept)吧"
        - "dept> 挂[骨科](dept)"
        - "name> 我叫[欧阳娜娜](name)"
        - "name> [何家欢](name)"
        - "name> [向华](name)"
        - "name> [王哈哈](name)"
  post:
    aliases: [寄快递]
    examples:
      - "寄一个快递到[朝阳区建国路1号](address)"
      - "寄给[王芳](name)，电话[13800138000](phone)"
      - "查单号[SF12345678](id)"
      - "我要寄东西"
    slots:
      address: {}
      name: {}
      phone: {type: phone}
      id: {type: waybill}
    metadata:
      cases:
        - "寄一个快递到[海淀区中关村大街27号](address)"
        - "寄给[赵小明](name)，电话[13912345678](phone)"
        - "查一下[sf87654321](id)"
        - "我想寄个包裹"
        - "address> [上海市浦东新区世纪大道100号3楼](address)"
        - "address> 地址是[北京市，朝阳区](address)"
        - "address> 寄到[幸福小区5栋](address)"
        - "phone> 我的手机号是[139 1234 5678](phone)"
  leave:
    aliases: [请假]
    examples:
      - "我要请[三天](length)假，因为[感冒了](reason)"
      - "[明天](start)请假，理由是[家里有事](reason)"
      - "从[周一](start)请到[周三](end)"
      - "帮我请个假"
    slots:
      length: {type: duration}
      reason: {}
      start: {type: date}
      end: {type: date}
    metadata:
      cases:
        - "我要请[两天](length)假，因为[孩子发烧了](reason)"
        - "从[明天](start)请到[下周二](end)"
        - "[后天](start)请假，原因是[去医院复查](reason)"
        - "我想请个病假"
        - "reason> [身体不舒服](reason)"
        - "reason> 因为[要搬家](reason)"
  exp:
    aliases: [记账]
    examples:
      - "记一笔[午饭](what)[35元](amount)"
      - "[打车](what)花了[20块](amount)"
      - "[昨天](date)[买书](what)花了[80](amount)"
      - "帮我记个账"
    slots:
      what: {}
      amount: {type: money}
      date: {type: date}
    metadata:
      cases:
        - "记一笔[咖啡](what)[28元](amount)"
        - "[买菜](what)花了[56块](amount)"
        - "记一笔[50元](amount)"
        - "我花了[30块](amount)"
  book:
    aliases: [借书]
    examples:
      - "我想借《[红楼梦](title)》"
      - "帮我找一下[三体](title)这本书"
      - "有没有[余华](author)的书"
      - "我要借本书"
    slots:
      title: {}
      author: {}
    metadata:
      cases:
        - "我想借[活着](title)"
        - "帮我找一下[百年孤独](title)"
        - "有没有[莫言](author)的书"
        - "有没有好看的书"
        - "我想借几本书"
