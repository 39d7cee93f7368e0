//! The names of the screens and menus, in the order of `Route`. Each screen in a menu has a hint.

phrases! { nav: NavText {
    screens: "Screens",
    routes[4]: ["Counts", "Post-test", "Matrix", "Cut-off"],
    menus[1]: ["Teach"],
    hints[1]: ["Drag a threshold and watch the table change"],
}}
