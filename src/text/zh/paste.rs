use crate::text::en::paste::PasteText;

pub static TEXT: PasteText = PasteText { totals_removed: "合计已核对并去除。" };
