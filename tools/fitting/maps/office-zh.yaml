# Model-written and model-labelled. Each skill's `requests` are for it; `others` are for none.
language: zh
skills:
  room_book:
    title: 会议室
    description: 预订某个时间的会议室
    aliases: [订会议室, 会议室]
    positive_keywords: [会议室]
    examples: [订明天下午两点的会议室, 找一间能坐十个人的会议室, 周五上午给我留个大会议室, 下午开会还有空房间吗, 预约三楼的会议室]
    requests: [帮我订周一上午九点的会议室, 我需要一间会议室面试用, 现在有空的会议室吗, 预定一个八人会议室, 后天的会议室约一下, 订个会议室]
  room_cancel:
    description: 取消已经预订的会议室
    aliases: [取消会议室]
    examples: [把我订的会议室取消, 下午的会议室不用了, 退掉周五的会议室, 释放我预约的房间]
    requests: [取消明天的会议室, 我订的那间会议室退了吧, 会议室预约帮我取消掉]
  leave_request:
    title: 请假
    description: 提交年假、病假或事假申请
    aliases: [请假, 申请休假]
    positive_keywords: [病假, 事假]
    examples: [我下周五想请一天假, 请三天年假, 明天身体不舒服请个病假, 帮我提交请假申请, 五月三号到十号休假]
    requests: [下周一我要请假, 帮我请两天事假, 我想申请七月份休年假, 后天请半天假, 提个病假单]
  leave_balance:
    title: 假期余额
    description: 查询今年还剩多少天年假
    aliases: [假期余额, 查年假]
    positive_keywords: [剩余, 余额]
    requests: [我还有几天年假, 今年的年假还剩多少, 查一下我的假期余额, 看看剩余假期, 查下假期余饿]
  payslip:
    description: 查看工资条和扣款明细
    aliases: [工资条, 查工资, 工资]
    positive_keywords: [薪水, 扣款]
    requests: [我想看上个月的工资条, 这个月工资发了多少, 查一下三月份的工资, 薪水里扣了哪些钱, 工资条在哪里看]
  password_reset:
    description: 重置忘记的登录密码
    aliases: [重置密码, 密码]
    examples: [我忘记密码了, 账号登不上去, 密码过期了怎么办, 给我发个重置链接, 修改登录密码]
    requests: [邮箱密码想不起来了, 帮我把电脑密码重置一下, 我要换个新密码, 密码不对登录不了]
  projector_on:
    description: 打开会议用的投影仪
    aliases: [开投影, 打开投影仪]
    positive_keywords: [投影]
    requests: [把投影仪打开, 投影开一下, 启动三楼的投影仪, 要演示了开下投影仪]
  door_lock:
    description: 锁上办公室的门
    aliases: [锁门]
    examples: [把前门锁上, 办公室上锁, 下班了把门锁好, 锁一下仓库的门]
    requests: [把侧门锁上, 实验室的门锁一下, 所有的门都上锁]
  door_unlock:
    description: 给办公室的门解锁
    aliases: [开门, 解锁]
    examples: [把前门打开, 办公室解锁, 让访客进来, 开一下仓库的门]
    requests: [把侧门打开, 实验室的门解锁一下, 给我开下大门]
  expense_submit:
    title: 报销
    description: 提交费用报销单
    aliases: [报销, 提交报销]
    positive_keywords: [报销, 差旅费]
    examples: [报销打车费45元, 我要报一下午餐的钱, 提交一笔1200块的报销, 酒店的发票怎么报, 出差的火车票要报销]
    requests: [报销三百八十块的餐费, 我有一笔差旅费要报, 帮我提个报销单, 机票钱怎么报销]
  printer_help:
    description: 打印机卡纸、缺墨时报修
    aliases: [打印机, 打印机报修]
    positive_keywords: [卡纸, 墨盒]
    requests: [三楼的打印机卡纸了, 打印机坏了找人修一下, 墨盒没墨了, 打印机打不出来东西]
  lunch_menu:
    description: 查看食堂今天的菜单
    aliases: [菜单, 食堂菜单]
    positive_keywords: [食堂]
    examples: [中午吃什么, 周二食堂有什么菜, 今天有素菜吗]
    requests: [今天食堂吃啥, 看看明天的菜单, 食堂中午有没有面条, 午饭有哪些菜]
  todo_add:
    description: 记一条待办事项
    aliases: [加待办, 新建待办]
    examples: ["记一下[给客户回电话](text)", "待办里加上[买椅子](text)", "帮我记着[周报还没写](text)", "添加待办[整理合同](text)"]
    slots: {text: {type: string}}
    requests: [记一下, 待办里加上, 帮我记着, 添加待办, 记一下明天交方案, 给我加一条待办事项]
  shuttle:
    description: 查询公司班车的发车时间和路线
    aliases: [班车, 班车时刻]
    positive_keywords: [班车]
    requests: [晚上最后一趟班车几点, 班车经过哪些站, 查一下明早的班车, 下一班班车什么时候发车]
others: [
  把投影仪关了, 关掉投影, 投影关一下, 我舅舅以前是卖打印机的, 达芬奇密码这本书真好看, 这点工资真不够花, 婚礼上的菜单设计得很漂亮,
  那间会议室总有一股怪味, 小王老请假大家都有意见, 我和老婆是在食堂认识的, 这双鞋算是彻底报销了, 他在班车上睡着了, 开门红是个好兆头,
  买椅子, 整理合同, 周报还没写, 订一张去罗马的机票, 订个餐厅, 重启路由器, 取消健身卡, 查银行卡余额, 打开日历, 提交周报,
  太平洋有多深, 拉链是谁发明的, 猫为什么打呼噜, 来点爵士乐, 明天天气如何, 点份外卖, 明天, 周五三点, 四十, 呃, 蓝色的, 今天累死了, 怎么才能升职,
]
