fn main() {
    #[cfg(feature = "window")]
    glib_build_tools::compile_resources(
        &["resources", "data"],
        "resources/flagstone.gresource.xml",
        "flagstone.gresource",
    );
    println!("cargo::rerun-if-changed=build.rs");
}
