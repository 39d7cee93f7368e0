use crate::text::en::nav::NavText;

pub static TEXT: NavText = NavText { screens: "页面", routes: ["例数", "验后概率", "矩阵"] };
