# Model-written and model-labelled. Each skill's `requests` are for it; `others` are for none.
language: en
skills:
  room_book:
    title: Book a room
    description: Reserve a meeting room for a given time
    aliases: [book a room, meeting room]
    positive_keywords: [conference room]
    examples: [book a room for tomorrow at 2pm, I need a meeting room for six people, reserve the big conference room on Friday, find me a free room this afternoon, get us somewhere to meet at ten]
    requests: [book a meeting room for Monday at 9am, can you reserve a conference room for us, I need a room for an interview at 4, book a room for 8 people, is there a free meeting room right now, grab a room for the team on Thursday, book a metting room, reserve a room]
  room_cancel:
    description: Release a meeting room that was reserved
    aliases: [cancel my room]
    examples: [cancel my room booking, we no longer need the conference room, release the room I reserved, drop my reservation for Friday]
    requests: [cancel the meeting room I booked, please release our conference room, cancel my room for tomorrow, I need to cancel a room reservation]
  leave_request:
    title: Request leave
    description: Ask for vacation days or other time off
    aliases: [request leave, book time off]
    positive_keywords: [vacation, holiday]
    examples: [I want to take next Friday off, put in for vacation from May 3 to May 10, request two days of leave, I need a day off tomorrow, apply for annual leave]
    requests: [I'd like to take Monday off, request leave for next week, can I book three vacation days in July, I need some time off on Wednesday, apply for leave on the 14th, put me down for a holiday next month]
  leave_balance:
    title: Leave balance
    description: Tell how many vacation days are left this year
    aliases: [leave balance, my days off]
    positive_keywords: [pto, remaining]
    requests: [how many vacation days do I have left, what's my leave balance this year, check my remaining pto, how much pto have I got, show my leave balance, check my leave balence]
  payslip:
    description: Show the latest payslip with salary and deductions
    aliases: [payslip, show my payslip]
    positive_keywords: [salary, paystub]
    requests: [can I see last month's payslip, download my latest paystub, what was deducted from my salary, I need my payslip for March, where is my paystub, show my payslp]
  password_reset:
    description: Reset a forgotten password
    aliases: [reset my password, password]
    examples: [I forgot my password, I can't log in to my account, my password has expired, send me a reset link, change my login password]
    requests: [I've forgotten my email password, I need a new password, reset the password for my laptop, my password isn't working, help I cannot log in, reset my pasword]
  vpn_on:
    description: Turn on the VPN connection
    aliases: [turn on vpn, connect vpn]
    positive_keywords: [vpn]
    requests: [switch the vpn on, connect me to the vpn, enable the company vpn, turn on the vpn for my laptop]
  door_lock:
    description: Lock an office door
    aliases: [lock the door]
    examples: [lock the front door, lock up the office, make sure the back door is locked, secure the entrance]
    requests: [lock the side door, can you lock the lab door, lock all the doors, please lock the main entrance]
  door_unlock:
    description: Unlock an office door
    aliases: [unlock the door]
    examples: [unlock the front door, let me into the office, open up the back door, buzz the visitor in]
    requests: [unlock the side door, can you unlock the lab door, unlock all the doors, let me in through the main entrance]
  expense_submit:
    title: Expenses
    description: Submit an expense claim for reimbursement
    aliases: [submit an expense, expenses]
    positive_keywords: [reimburse, receipt]
    examples: [claim $40 for a taxi, I need to be reimbursed for lunch, submit an expense of 120 dollars, file my hotel receipt, expense this train ticket]
    requests: ["submit an expense for $1,250.75", I want to claim 35 dollars for parking, get my flight reimbursed, I have a receipt to file, put in an expense claim for the client dinner]
  printer_help:
    description: Report a printer that is jammed or out of toner
    aliases: [printer, printer problem]
    positive_keywords: [toner, paper jam]
    requests: [the printer on the third floor is jammed, we're out of toner again, the printer isn't working, report a paper jam, my printer won't print]
  lunch_menu:
    description: Tell what the cafeteria serves today
    aliases: [menu, lunch menu]
    positive_keywords: [cafeteria, canteen]
    examples: [what's for lunch, what is the canteen serving on Tuesday, any vegetarian dishes today]
    requests: [what's on the menu today, show me tomorrow's lunch menu, what's the cafeteria got for lunch, is there soup in the canteen today]
  note_add:
    description: Write down a note
    aliases: [take a note, new note]
    examples: ["note that [the client called](text)", "write down [order more chairs](text)", "make a note to [email Sam](text)", "add a note saying [budget approved](text)"]
    slots: {text: {type: string}}
    requests: [note that, write down, make a note to, add a note saying, make a note to water the plants, write down that the demo moved, can you jot something down]
  desk_report:
    description: Ask facilities to repair broken furniture or lights
    aliases: [call facilities]
    examples: [my chair is broken, the light above my desk is flickering, the desk won't go up, something is leaking in the kitchen]
    requests: [my office chair has a broken wheel, a ceiling light is out, ask facilities to fix my desk, the tap in the kitchen is leaking]
others: [
  turn off the vpn, disconnect the vpn, disable vpn, switch the vpn off, my uncle was a printer in Leeds,
  the password is the title of a spy novel, living expenses in this city are shocking, the menu at my cousin's wedding was bizarre,
  that meeting room always smells of onions, my wife loves a holiday romance, salary talk makes people nervous,
  I met my best friend in the school cafeteria, he left without a receipt, vpn adverts are all over podcasts,
  the doors were a great band, my horoscope says a door will open, our dog chewed up an old payslip,
  order more chairs, the client called, budget approved, book a flight to Rome, book a table for two, reset the router,
  cancel my gym membership, what's my bank balance, lock my phone, show my calendar, submit my timesheet,
  how deep is the Pacific, who invented the zip, why do cats purr, play some jazz, what's the weather like, order a pizza,
  tomorrow, Friday at 3, forty, umm, the blue one, I'm so tired today, can I get a raise, how do I become a manager,
]
