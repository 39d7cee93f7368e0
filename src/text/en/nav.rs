//! The names of the screens and menus, in the order of `Route`. Each screen in a menu has a hint.

phrases! { nav: NavText {
    screens: "Screens",
    routes[6]: ["Counts", "Post-test", "Matrix", "File", "Cut-off", "Practice"],
    menus[1]: ["Teach"],
    hints[2]: ["Drag it and watch the table change", "Exercises that name your mistake"],
}}
