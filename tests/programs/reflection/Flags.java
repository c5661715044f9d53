// release: 25
import static probe.Probe.show;

import java.lang.reflect.AccessFlag;
import java.lang.reflect.ClassFileFormatVersion;
import java.util.TreeSet;

/** Where each access flag can stand, in each release that changed that. */
public class Flags {
    public static void main(String[] args) {
        for (AccessFlag flag : AccessFlag.values()) {
            System.out.println(flag + " " + flag.mask() + " " + flag.sourceModifier() + " " + new TreeSet<>(flag.locations()));
        }
        for (AccessFlag.Location location : AccessFlag.Location.values()) {
            System.out.println(location + " " + location.flagsMask() + " " + location.flags());
            int last = -1;
            for (ClassFileFormatVersion version : ClassFileFormatVersion.values()) {
                if (location.flagsMask(version) != last) {
                    last = location.flagsMask(version);
                    System.out.println("  " + version + " " + version.major() + " " + location.flags(version));
                }
            }
            show("  0x1020", () -> AccessFlag.maskToAccessFlags(0x1020, location));
            show("  0x1000 of old", () -> AccessFlag.maskToAccessFlags(0x1000, location, ClassFileFormatVersion.RELEASE_4));
        }
        show("strict", () -> AccessFlag.STRICT.locations(ClassFileFormatVersion.RELEASE_16));
        for (int major : new int[] {44, 45, 52, 69, 70}) {
            show("major " + major, () -> ClassFileFormatVersion.fromMajor(major));
        }
        for (String name : new String[] {"int", "void", "boolean", "Integer", "", null}) {
            show("primitive " + name, () -> Class.forPrimitiveName(name));
        }
    }
}
