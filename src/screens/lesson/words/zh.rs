use super::en::{LessonText, Offer, Script};
use crate::text::{ByCell, ByResult};

pub static TEXT: LessonText = LessonText {
    name: "入门课",
    summary_in_menu: "十分钟看懂诊断试验的结果",
    invitation: "初次接触？先上 10 分钟入门课",
    resume: "回到入门课",
    progress: "入门课 · {step}/{steps}",
    step: "第 {step} 步",
    steps: "步骤",
    open: "在计算器中打开",
    leave: "退出",
    back: "上一步",
    next: "下一步",
    reveal: "揭晓答案",
    check: "看看对不对",
    practise: "去做练习",
    your_guess: "拖动滑块猜一猜",
    close: "你猜 {guess}，很接近。",
    exact: "你猜 {guess}，猜对了。",
    chosen: "**{answer}**：",
    right_answer: "答案：**{answer}**",
    rightly_called: "判对",
    too_high: "你猜 {guess}，偏高了。",
    too_low: "你猜 {guess}，偏低了。",
    not_quite: "**{answer}：不对。**",
    at_goal: "对，{goal} 刚好够。",
    with_total: "{name} ({total})",
    everyone: "受检者",
    ill: "患者",
    healthy: "非患者",
    results: ByResult { positive: "试验阳性", negative: "试验阴性" },
    rows: ByResult { positive: "试验 阳性", negative: "试验 阴性" },
    predictions: ByResult { positive: "预测 患病", negative: "预测 未患病" },
    marks: ByCell { tp: "患者，阳性", fp: "非患者，阳性", fn_: "患者，阴性", tn: "非患者，阴性" },
    predicted_marks: ByCell {
        tp: "患者，预测患病",
        fp: "非患者，预测患病",
        fn_: "患者，预测未患病",
        tn: "非患者，预测未患病",
    },
    cells: ByCell { tp: "真阳性", fp: "假阳性（误诊）", fn_: "假阴性（漏诊）", tn: "真阴性" },
    predicted_cells: ByCell { tp: "真正例", fp: "假正例", fn_: "假反例", tn: "真反例" },
    gold_standard: Script {
        title: "谁真正患病？",
        setting: "设想有 {n} 人，每人一个图形，都做了活检来查一种没有症状的病。橙色圆形是患者，蓝色方形是非患者。",
        question: "目测一下，患者占多大比例？",
        answer: "{n} 人中有 **{n_with}** 名患者，这个比例叫**患病率**。活检是目前判断是否患病最可靠的方法，称为**金标准**。",
    },
    prevalence_name: "患病率",
    four_groups: Script {
        title: "简便的试验会出错",
        setting: "活检有创伤，于是让这些人再做一项简便的血液试验。实心表示结果**阳性**（试验认为有病），空心表示**阴性**。",
        question: "哪些人患病却没有被查出来？",
        answer: "按金标准和试验结果把人分成四组，就是**四格表**，判对的两组是**真阳性**（TP）和**真阴性**（TN）。{fn} 名患者被判为阴性，是**假阴性**（FN），即**漏诊**。{fp} 名非患者被判为阳性，是**假阳性**（FP），即**误诊**。",
    },
    mark_replies: ByCell {
        tp: "结果阳性的患者已被检出。漏诊的是结果阴性的患者。",
        fp: "结果阳性的非患者是误诊。漏诊的是结果阴性的患者。",
        fn_: "对，他们有病，试验却说没有。",
        tn: "结果阴性的非患者没有判错。漏诊的是结果阴性的患者。",
    },
    sensitivity: Script {
        title: "患者能查出多少？",
        setting: "试验检出了 {tp} 名患者。",
        question: "要衡量它发现患者的能力，应该拿这 {tp} 人和谁相比？",
        answer: "只看 {n_with} 名患者。试验检出 **{tp}** 名，所占比例就是**灵敏度**。其余 {fn} 名所占的比例是**漏诊率**。",
    },
    out_of_positives: Offer {
        answer: "{n_positive} 名阳性者",
        reply: "{n_positive} 名阳性者不包括被漏诊的人，分母应是全部 {n_with} 名患者。",
    },
    out_of_ill: Offer { answer: "{n_with} 名患者", reply: "对，只有患者才谈得上检出或漏诊。" },
    out_of_everyone: Offer {
        answer: "全部 {n} 人", reply: "{n} 人中多数没有病，分母应只取 {n_with} 名患者。"
    },
    sensitivity_name: "灵敏度",
    miss_rate_name: "漏诊率（假阴性率）",
    specificity: Script {
        title: "非患者能排除多少？",
        setting: "再只看 {n_without} 名非患者。空心方形的结果是阴性，判断正确。",
        question: "非患者中，空心的大约占多大比例？",
        answer: "{n_without} 名非患者中有 **{tn}** 名阴性，所占比例就是**特异度**。其余 {fp} 名被判为阳性，所占比例是**误诊率**。",
    },
    specificity_name: "特异度",
    false_alarm_name: "误诊率（假阳性率）",
    accuracy: Script {
        title: "只看判对多少行吗？",
        setting: "加框的两组共 {n_right} 人判断正确，所以试验的**符合率**（准确率）是 {real}。另有一种无效的试验，对谁都报“阴性”。",
        question: "无效试验的符合率会是多少？",
        answer: "无效试验判对了全部 {n_without} 名非患者，符合率超过了原试验的 {real}。可是 {n_with} 名患者它**一个也没查出**。疾病少见时，符合率会误导人。",
    },
    far_lower: Offer {
        answer: "接近 0%", reply: "它确实没用，符合率却不接近 0%，因为多数人本来就没有病。"
    },
    about_half: Offer {
        answer: "大约 50%", reply: "掷硬币才是 50%。多数人没有病，一律报阴性判对的更多。"
    },
    higher: Offer { answer: "高于 {real}", reply: "对，因为多数人没有病。" },
    fake_accuracy_name: "无效试验的符合率",
    fake_sensitivity_name: "无效试验的灵敏度",
    predictive_value: Script {
        title: "结果阳性，就是有病吗？",
        setting: "回到原试验：灵敏度 {sensitivity}，特异度 {specificity}。假如你是其中一人，结果为阳性。",
        question: "你真正患病的可能性有多大？",
        answer: "把同一群人按结果重新分组：{n_positive} 名阳性者中只有 **{tp}** 名患者，这个比例是**阳性预测值**。{n_negative} 名阴性者中有 {tn} 名确实没有病，这个比例是**阴性预测值**。",
    },
    guessed_a_rate: "你猜 {guess}，猜高了。这个数接近灵敏度和特异度，但这里误诊的人比患者还多。",
    ppv_name: "阳性预测值",
    npv_name: "阴性预测值",
    prevalence: Script {
        title: "还要看给谁做检查",
        setting: "试验不变，但让这 {n} 人中患者多一些，就像在医院里。",
        question: "拖动滑块调整患病率，直到阳性者中至少有一半是患者。",
        answer: "患病率为 {value} 时，{n_positive} 名阳性者中有 **{tp}** 名患者。灵敏度仍是 {sensitivity}，特异度仍是 {specificity}。疾病越少见，阳性预测值越低。",
    },
    under_half: "你选的 {guess} 还不够。滑块已移到 {goal}，这时阳性者中的患者刚好过半。",
    over_half: "对，{guess} 时阳性者中的患者已过半。其实患病率达到 {goal} 就够了。",
    likelihood_ratio: Script {
        title: "阳性结果的证据有多强？",
        setting: "回到最初的 {n} 人。患者中有 {in_ill} 呈阳性（灵敏度），非患者中有 {in_healthy} 呈阳性（误诊率）。",
        question: "患者出现阳性的机会是非患者的几倍？",
        answer: "患者出现阳性的机会是非患者的 **{ratio} 倍**（{in_ill} ÷ {in_healthy}），这个倍数叫**似然比**。医生用它比较不同的试验：等于 1 毫无用处，{ratio} 已经不错，越大越好。即便如此，阳性者中仍以非患者居多（{fp} 对 {tp}），因为非患者本来就多得多。",
    },
    ill_positives: "患者：{part}/{whole}（{share}）",
    healthy_positives: "非患者：{part}/{whole}（{share}）",
    by_the_counts: Offer {
        answer: "不到 1 倍，因为 {tp} 比 {fp} 少",
        reply: "两组人数不同，应该比较比例：{in_ill} 和 {in_healthy}。",
    },
    by_the_ratio: Offer { answer: "{ratio} 倍", reply: "对，{in_ill} 是 {in_healthy} 的 {ratio} 倍。" },
    by_the_difference: Offer {
        answer: "{difference} 倍", reply: "这是 {in_ill} − {in_healthy}。求倍数应该相除。"
    },
    lr_positive_name: "阳性似然比",
    cut_off: Script {
        title: "界线划在哪里？",
        setting: "这项试验测的是血中某种物质的含量，达到**截断值**就判为阳性。患者（上）的检测值通常比非患者（下）高。",
        question: "拖动截断值，直到没有人被漏诊。",
        answer: "截断值为 {value} 时，漏诊 **{fn}** 人，误诊 **{fp}** 人。两组的检测值有重叠，提高灵敏度就会降低特异度。截断值定在哪里，要看哪种错误的后果更严重。",
    },
    cut_off_name: "截断值",
    positive_from: "≥ {level} 判为阳性 →",
    marker_level: "检测值",
    still_missing: "你选的截断值 {guess} 会漏诊 {missed} 人。现已移到 {goal}，这是没有漏诊的最高截断值。",
    none_missed: "对，没有人被漏诊。截断值取 {goal} 也能做到，而且误诊更少（{cost} 人）。",
    small_samples: Script {
        title: "小样本可信吗？",
        setting: "这 {n_with} 名患者来自五家诊所，每家各自算出了同一种试验的灵敏度。仅仅由于偶然，结果就从 {lowest} 到 {highest} 不等。",
        question: "你最相信哪个结果？",
        answer: "合计的 {overall} 也只是估计值，试验在所有患者中的灵敏度仍然未知。每条横线是一个 **95% 置信区间**，即那个未知的值很可能所在的范围。人数越多，横线越短，结果越可靠。",
    },
    the_highest: Offer {
        answer: "最高的 {highest}",
        reply: "这家诊所只是运气好。五家合计更可信，因为偶然的高低会相互抵消。",
    },
    the_lowest: Offer {
        answer: "最低的 {lowest}",
        reply: "这家诊所只是运气差。五家合计更可信，因为偶然的高低会相互抵消。",
    },
    all_together: Offer {
        answer: "五家合计的 {overall}", reply: "对，人数多了，偶然的高低会相互抵消。"
    },
    clinic: "诊所 {number}：{found}/{ill}",
    all_clinics: "五家合计：{found}/{ill}",
    sensitivity_axis: "灵敏度",
    precision: Script {
        title: "给模型打一个总分",
        setting: "评价读片之类的计算机模型时，阳性预测值叫作**精确率**，灵敏度叫作**召回率**。这个偷懒的模型把所有人都判为患病。",
        question: "它的召回率满分，精确率却很低，总分该给多少？",
        answer: "把所有人都判为患病的模型毫无用处，取普通的平均数却能得一半的分。因此，比较模型时用 **F1 分数**，它的公式使结果靠近精确率和召回率中**较低**的一个。两者都高，F1 分数才高。",
    },
    by_the_higher: Offer {
        answer: "满分，因为没有漏诊", reply: "没有漏诊，代价是误诊了 {fp} 人。"
    },
    by_the_mean: Offer {
        answer: "一半，取两者的平均", reply: "给得太高了，它的判断没有提供任何信息。"
    },
    by_the_lower: Offer { answer: "低分", reply: "对，它误诊了 {fp} 人，判断没有提供任何信息。" },
    precision_name: "精确率",
    recall_name: "召回率",
    f1_name: "F1 分数",
    matrix: Script {
        title: "不止两个类别时",
        setting: "换一个更好的模型，把每个人判为无病、轻症或重症，四格表就扩展成**混淆矩阵**。按惯例，这里改用行表示真实类别。",
        question: "重症的召回率（灵敏度）是多少？",
        answer: "加框的一行是 {n_with} 名实际为重症的人。模型把其中 **{tp}** 人判为重症，其余 {fn} 人判错，所以重症的召回率是 {tp}/{n_with}。每一行都可以这样算出自己的召回率。",
    },
    grade_healthy: "无病",
    grade_mild: "轻症",
    grade_severe: "重症",
    actually: "实际 {grade}",
    called: "预测{grade}",
    along_the_row: Offer { answer: "{tp}/{n_with}", reply: "对，召回率的分母是实际为重症的人。" },
    out_of_all_ill: Offer {
        answer: "{tp}/{ill}", reply: "这 {ill} 人还包括轻症，分母应只取实际为重症的人。"
    },
    out_of_all_rows: Offer { answer: "{tp}/{n}", reply: "这是所有人，分母应只取实际为重症的人。" },
    severe_recall_name: "重症的召回率",
    review: Script {
        title: "你会怎样告诉朋友？",
        setting: "朋友做了这项血液试验，当地每 {n} 人中只有 {n_with} 名患者。结果是阳性，朋友很害怕。",
        question: "对这个阳性结果，你会怎么说？",
        answer: "{n_positive} 名阳性者中只有 **{tp}** 名患者，所以结果阳性应进一步检查以明确诊断，不必惊慌。以后见到百分比，先问一句：**分母是谁？**入门课到此结束，可以去做练习了。",
    },
    surely_ill: Offer {
        answer: "“你多半是病了”", reply: "试验能查出多数患者，但这里误诊的人远比患者多。"
    },
    likely_healthy: Offer {
        answer: "“多半是假阳性，但要进一步检查”",
        reply: "对，患病的可能性从 {prevalence} 升到 {ppv}，仍然不大。",
    },
    surely_healthy: Offer {
        answer: "“这说明不了任何问题”",
        reply: "它还是有意义的：患病的可能性从 {prevalence} 升到了 {ppv}。",
    },
};
