package java.lang.constant;

import java.lang.invoke.MethodHandleInfo;

/** Describes the handle of one method or field. */
public interface DirectMethodHandleDesc extends MethodHandleDesc {
    Kind kind();

    int refKind();

    boolean isOwnerInterface();

    ClassDesc owner();

    String methodName();

    String lookupDescriptor();

    /** What the handle does with its member. */
    enum Kind {
        STATIC(MethodHandleInfo.REF_invokeStatic, false),
        INTERFACE_STATIC(MethodHandleInfo.REF_invokeStatic, true),
        VIRTUAL(MethodHandleInfo.REF_invokeVirtual, false),
        INTERFACE_VIRTUAL(MethodHandleInfo.REF_invokeInterface, true),
        SPECIAL(MethodHandleInfo.REF_invokeSpecial, false),
        INTERFACE_SPECIAL(MethodHandleInfo.REF_invokeSpecial, true),
        CONSTRUCTOR(MethodHandleInfo.REF_newInvokeSpecial, false),
        GETTER(MethodHandleInfo.REF_getField, false),
        SETTER(MethodHandleInfo.REF_putField, false),
        STATIC_GETTER(MethodHandleInfo.REF_getStatic, false),
        STATIC_SETTER(MethodHandleInfo.REF_putStatic, false);

        public final int refKind;
        public final boolean isInterface;

        Kind(int refKind, boolean isInterface) {
            this.refKind = refKind;
            this.isInterface = isInterface;
        }

        public static Kind valueOf(int refKind) {
            return valueOf(refKind, false);
        }

        /** The flag counts only for static and special calls. */
        public static Kind valueOf(int refKind, boolean isInterface) {
            Kind found = null;
            for (Kind kind : values()) {
                if (kind.refKind == refKind && (found == null || isInterface)) {
                    found = kind;
                }
            }
            if (found == null || found == VIRTUAL && isInterface) {
                throw new IllegalArgumentException("refKind=" + refKind + " isInterface=" + isInterface);
            }
            return found;
        }

        boolean isField() {
            return refKind <= MethodHandleInfo.REF_putStatic;
        }
    }
}
