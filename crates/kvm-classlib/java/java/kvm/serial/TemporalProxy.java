package java.kvm.serial;

import java.io.Externalizable;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.ObjectInput;
import java.io.ObjectOutput;
import java.time.chrono.Chronology;

/** Stands for the three classes called {@code Ser}, which write a value as a byte for its class and then its data. */
final class TemporalProxy implements Externalizable {
    static final String VALUE = "java.time.Ser";
    static final String ZONE = "java.time.zone.Ser";
    static final String CHRONOLOGY = "java.time.chrono.Ser";
    private static final int CHRONOLOGY_BY_ID = 1;

    /** That of the class in streams. */
    final String name;
    Object value;

    TemporalProxy(String name, Object value) {
        this.name = name;
        this.value = value;
    }

    @Override
    public void writeExternal(ObjectOutput out) throws IOException {
        if (name.equals(VALUE)) {
            TemporalData.write(value, out);
        } else if (name.equals(ZONE)) {
            ZoneData.write(value, out);
        } else {
            out.writeByte(CHRONOLOGY_BY_ID);
            out.writeUTF(((Chronology) value).getId());
        }
    }

    @Override
    public void readExternal(ObjectInput in) throws IOException {
        int tag = in.readByte();
        if (name.equals(VALUE)) {
            value = TemporalData.read(tag, in);
        } else if (name.equals(ZONE)) {
            value = ZoneData.read(tag, in);
        } else if (tag == CHRONOLOGY_BY_ID) {
            value = Chronology.of(in.readUTF());
        } else {
            throw new InvalidClassException(name, "kvm has only the ISO calendar");
        }
    }
}
