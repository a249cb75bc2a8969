# Words too common to be proposed as a keyword, beside the grammar words of words.yaml.
common: [
  给我, 我想, 我要, 想要, 需要, 知道, 告诉, 看看, 查询, 查看, 查查, 查下, 查一下, 看一下, 搜索, 时候, 没有,
  不是, 不会, 不能, 能不能, 开始, 觉得, 应该, 东西, 问题, 事情, 情况, 怎么办, 还有, 有点, 好像, 进行, 注意,
]
