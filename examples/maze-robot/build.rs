//! Makes the image, which is the same for the PC and the board.

fn main() -> Result<(), kvm_rom::Error> {
    kvm_rom::Builder::new().class_path(["robot.jar"]).main_class("robot.Pilot").build_for_cargo("robot.rom")?;
    Ok(())
}
