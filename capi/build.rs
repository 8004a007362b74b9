//! Names the library for the dynamic loader. The number changes only if a function goes or changes.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux") {
        println!("cargo::rustc-cdylib-link-arg=-Wl,-soname,libgridpress.so.1");
    }
}
