package java.kvm.select;

import java.kvm.io.HostSocket;

/** What the library's selector needs of a channel. */
interface Selectable {
    Registrations registrations();

    /** The operations for which it makes sense to wait now. */
    int possibleOps();

    /** Null for a pipe, whose possible operations are those that it is ready for. */
    HostSocket hostSocket();
}
