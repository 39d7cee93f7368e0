//! The names of the screens, in the order of `Route`.

phrases! { nav: NavText {
    screens: "Screens",
    routes[3]: ["Counts", "Post-test", "Matrix"],
}}
