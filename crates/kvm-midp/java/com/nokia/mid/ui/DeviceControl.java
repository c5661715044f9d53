package com.nokia.mid.ui;

/** Lights and vibration. The device has neither, and only checks the arguments: few games catch a refusal. */
public class DeviceControl {
    private DeviceControl() {}

    public static void setLights(int light, int level) {
        check(light >= 0 && level >= 0 && level <= 100);
    }

    public static void flashLights(long millis) {
        check(millis >= 0);
    }

    public static void startVibra(int frequency, long millis) {
        check(frequency >= 0 && frequency <= 100 && millis >= 0);
    }

    public static void stopVibra() {}

    private static void check(boolean isLegal) {
        if (!isLegal) {
            throw new IllegalArgumentException("A level or a duration is out of range");
        }
    }
}
