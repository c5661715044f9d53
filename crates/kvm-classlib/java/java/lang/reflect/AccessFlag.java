package java.lang.reflect;

import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** A flag in a class file. Several share a bit, which means one or another by where it stands. */
public enum AccessFlag {
    PUBLIC(0x0001, true, Location.CLASS, Location.FIELD, Location.METHOD, Location.INNER_CLASS),
    PRIVATE(0x0002, true, Location.FIELD, Location.METHOD, Location.INNER_CLASS),
    PROTECTED(0x0004, true, Location.FIELD, Location.METHOD, Location.INNER_CLASS),
    STATIC(0x0008, true, Location.FIELD, Location.METHOD, Location.INNER_CLASS),
    FINAL(0x0010, true, Location.CLASS, Location.FIELD, Location.METHOD, Location.INNER_CLASS, Location.METHOD_PARAMETER),
    SUPER(0x0020, false, Location.CLASS),
    OPEN(0x0020, false, Location.MODULE),
    TRANSITIVE(0x0020, false, Location.MODULE_REQUIRES),
    SYNCHRONIZED(0x0020, true, Location.METHOD),
    STATIC_PHASE(0x0040, false, Location.MODULE_REQUIRES),
    VOLATILE(0x0040, true, Location.FIELD),
    BRIDGE(0x0040, false, Location.METHOD),
    TRANSIENT(0x0080, true, Location.FIELD),
    VARARGS(0x0080, false, Location.METHOD),
    NATIVE(0x0100, true, Location.METHOD),
    INTERFACE(0x0200, false, Location.CLASS, Location.INNER_CLASS),
    ABSTRACT(0x0400, true, Location.CLASS, Location.METHOD, Location.INNER_CLASS),
    STRICT(0x0800, true, Location.METHOD),
    SYNTHETIC(0x1000, false, Location.values()),
    ANNOTATION(0x2000, false, Location.CLASS, Location.INNER_CLASS),
    ENUM(0x4000, false, Location.CLASS, Location.FIELD, Location.INNER_CLASS),
    MANDATED(0x8000, false, Location.METHOD_PARAMETER, Location.MODULE, Location.MODULE_REQUIRES, Location.MODULE_EXPORTS,
            Location.MODULE_OPENS),
    MODULE(0x8000, false, Location.CLASS);

    /** What can have flags. */
    public enum Location {
        CLASS(0),
        FIELD(0),
        METHOD(0),
        INNER_CLASS(1),
        METHOD_PARAMETER(8),
        MODULE(9),
        MODULE_REQUIRES(9),
        MODULE_EXPORTS(9),
        MODULE_OPENS(9);

        private final int firstRelease;

        Location(int firstRelease) {
            this.firstRelease = firstRelease;
        }

        public int flagsMask() {
            return flagsMask(ClassFileFormatVersion.latest());
        }

        public int flagsMask(ClassFileFormatVersion version) {
            int mask = 0;
            for (AccessFlag flag : AccessFlag.values()) {
                mask |= flag.stands(this, version) ? flag.mask() : 0;
            }
            return mask;
        }

        public Set<AccessFlag> flags() {
            return flags(ClassFileFormatVersion.latest());
        }

        public Set<AccessFlag> flags(ClassFileFormatVersion version) {
            return maskToAccessFlags(flagsMask(version), this, version);
        }
    }

    private final int mask;
    private final boolean sourceModifier;
    /** Where it stands in any release. */
    private final EnumSet<Location> everywhere;

    AccessFlag(int mask, boolean sourceModifier, Location... locations) {
        this.mask = mask;
        this.sourceModifier = sourceModifier;
        everywhere = EnumSet.of(locations[0], locations);
    }

    public int mask() {
        return mask;
    }

    public boolean sourceModifier() {
        return sourceModifier;
    }

    public Set<Location> locations() {
        return locations(ClassFileFormatVersion.latest());
    }

    public Set<Location> locations(ClassFileFormatVersion version) {
        EnumSet<Location> locations = EnumSet.noneOf(Location.class);
        for (Location location : everywhere) {
            if (stands(location, version)) {
                locations.add(location);
            }
        }
        return Collections.unmodifiableSet(locations);
    }

    private boolean stands(Location location, ClassFileFormatVersion version) {
        int release = version.ordinal();
        boolean isOfJava5 = this == BRIDGE || this == VARARGS || this == SYNTHETIC || this == ANNOTATION || this == ENUM;
        boolean exists = this == STRICT ? release >= 2 && release < 17 : release >= (this == MODULE ? 9 : isOfJava5 ? 5 : 0);
        return exists && release >= location.firstRelease && everywhere.contains(location);
    }

    public static Set<AccessFlag> maskToAccessFlags(int mask, Location location) {
        return maskToAccessFlags(mask, location, ClassFileFormatVersion.latest());
    }

    public static Set<AccessFlag> maskToAccessFlags(int mask, Location location, ClassFileFormatVersion version) {
        EnumSet<AccessFlag> flags = EnumSet.noneOf(AccessFlag.class);
        int unmatched = mask;
        for (AccessFlag flag : values()) {
            if (flag.stands(location, version) && (mask & flag.mask) != 0) {
                flags.add(flag);
                unmatched &= ~flag.mask;
            }
        }
        if (unmatched != 0) {
            throw new IllegalArgumentException("Unmatched bit position 0x" + Integer.toHexString(unmatched) + " for location "
                    + location + (version == ClassFileFormatVersion.latest() ? "" : " for class file format " + version));
        }
        return Collections.unmodifiableSet(flags);
    }
}
