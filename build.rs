fn main() {
    #[cfg(feature = "window")]
    for bundle in ["flagstone", "blank-theme"] {
        glib_build_tools::compile_resources(
            &["resources", "data"],
            &format!("resources/{bundle}.gresource.xml"),
            &format!("{bundle}.gresource"),
        );
    }
    println!("cargo::rerun-if-changed=build.rs");
}
