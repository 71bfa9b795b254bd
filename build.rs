//! Gives a Windows program its icon.

fn main() {
    println!("cargo::rerun-if-changed=packaging");
    // It does nothing for other systems, nor where there is no resource compiler.
    embed_resource::compile("packaging/quarters.rc", embed_resource::NONE)
        .manifest_optional()
        .expect("the icon compiles");
}
