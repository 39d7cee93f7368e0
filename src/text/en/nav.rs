//! The names of the screens and menus, in the order of `Route`. Each screen in a menu has a hint.

phrases! { nav: NavText {
    screens: "Screens",
    routes[10]: ["Counts", "Post-test", "Matrix", "File", "Cut-off", "Practice", "Rebuild", "Combine", "Compare", "Plan"],
    menus[2]: ["Teach", "Study"],
    hints[6]: ["Drag it and watch the table change", "Exercises that name your mistake", "Find the table behind a paper's rounded figures", "Two tests in series or in parallel", "Two tests on the same people", "How many people to enrol"],
}}
