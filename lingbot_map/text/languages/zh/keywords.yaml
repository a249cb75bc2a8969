# Words too common to be proposed as a keyword, beside the grammar words of words.yaml.
# No keyword begins or ends with one of the single characters, or holds one of the longer words.
common: [
  是, 有, 吗, 呢, 吧, 么, 些, 他, 她, 那, 啥, 没, 不, 也, 还, 又, 再, 一,
  一下, 一个, 一首, 一条, 一些, 一点, 给我, 我想, 我要, 想要, 需要, 知道, 告诉, 看看, 查询, 查看, 搜索,
  今天, 明天, 昨天, 现在, 最近, 时候, 怎么, 为什么, 没有, 哪些, 哪个, 是什么, 能不能, 这个, 那个, 一份,
]
