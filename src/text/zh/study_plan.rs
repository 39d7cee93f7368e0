use crate::text::en::study_plan::StudyPlanText;

pub static TEXT: StudyPlanText = StudyPlanText {
    title: "研究设计",
    hint: "容许误差是[置信区间](confidence_interval)宽度的一半：填 5 表示 ±5 个百分点。",
    fields: ["预期灵敏度", "预期特异度", "患病率", "容许误差（±）"],
    incomplete: "填入预期的各项率和容许误差，即可得到需要纳入的人数。",
    lead: "要在 {level} 置信水平下使灵敏度和特异度的误差约在 ±{margin} 个百分点以内，需纳入 **{n} 人**，其中约 **{n_with}** 人为{with}。",
    sizes: ["按灵敏度", "按特异度", "两者兼顾"],
    expected: "该样本量下预期的 Wilson 区间",
    expected_note: "这些例数是预期值而非观察值，并已取整。",
    optimistic: "该公式在此处偏于乐观：{rate}的置信限预计距估计值 **{reach} 个百分点**，而不是 {margin} 个。建议增加样本量。",
    nobody: "该公式在此处不适用：样本量过小，很可能没有可用于估计{rate}的受试者。请减小容许误差。",
    curve: "容许误差减半，样本量增至四倍",
    axes: ["容许误差", "需纳入人数"],
    point: "容许误差为 {margin} 时需 {n} 人。",
    symbols: [
        "按灵敏度 Se 计算：d 为容许误差，p 为患病率，z 由置信水平决定",
        "按特异度 Sp 计算：d 为容许误差，p 为患病率",
    ],
    method: "样本量按 Buderer 公式估算：分别按灵敏度和特异度计算并向上取整，取其较大者，未考虑脱落。",
};
