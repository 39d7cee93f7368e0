use crate::text::en::nav::NavText;

pub static TEXT: NavText = NavText {
    screens: "页面",
    routes: ["例数", "验后概率", "矩阵", "文件", "截断值", "练习"],
    menus: ["教学"],
    hints: ["拖动截断值，观察四格表如何变化", "做练习题，并得知错在哪里"],
};
