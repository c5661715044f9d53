import java.io.IOException;

/** A program for the example {@code natives}. */
public class Thermostat {
    static final int SWITCHED_OFF = -1;

    static native void setHeater(boolean on);

    /** Takes a while, during which other threads would run. */
    static native double readSensor(String room) throws IOException;

    /** Waits for the user to choose a temperature. */
    static native int nextSetting();

    public static void main(String[] rooms) throws IOException {
        for (int wanted = nextSetting(); wanted != SWITCHED_OFF; wanted = nextSetting()) {
            setHeater(readSensor(rooms[0]) < wanted);
        }
        try {
            readSensor("attic");
        } catch (IOException failure) {
            System.out.println(failure);
        }
    }
}
