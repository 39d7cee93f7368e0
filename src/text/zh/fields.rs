use crate::text::en::fields::FieldsText;

pub static TEXT: FieldsText = FieldsText {
    not_a_number: "**{field}：**这不是数字。",
    percentage: "**{field}：**请输入数值本身，不要输入百分数。",
    negative: "**{field}：**不能是负数。",
    fraction: "**{field}：**例数必须是整数。",
    too_large: "**{field}：**超过了 10¹⁵ 的上限。",
    total_too_large: "**{field}：**加上它，合计就超过了 10¹⁵ 的上限。",
    ranges: [
        "**{field}：**应在 0% 到 100% 之间。",
        "**{field}：**应大于 0% 且小于 100%。",
        "**{field}：**应大于 1。",
        "**{field}：**应在 50% 到 99.9% 之间。",
        "**{field}：**应在 0.001 到 1000 之间。",
        "**{field}：**至少为 1。",
    ],
    impossible_ratios: "不存在这样的两个似然比。一种结果使比值升高，另一种必然使它降低：LR+ 应大于 1，LR− 应小于 1。",
    ambiguous: "**{field}：**其中的符号可能是千位分隔符，也可能是小数点。你指的是哪一个？",
    one_or_four: "**{field}：**这是一个数，还是四个数？",
    four_counts: "**{field}：**这看起来是四个数。",
    as_four: "填入四格：{counts}",
    as_one: "一个数：{count}",
    maybe_fraction: "**{field}：**你指的是哪一个？所选读法适用于本页所有不大于 1 的率。",
    unknown_screen: "链接指向的页面“{value}”不存在，链接可能不完整。",
    repeated_key: "链接中的“{key}”有两个不同的值，因此留空。",
    unknown_option: "链接把“{key}”设为“{value}”，但没有这个选项，已改用默认值。",
};
