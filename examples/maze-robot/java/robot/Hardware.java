package robot;

/** The robot's devices. The natives are in src/lib.rs. */
final class Hardware {
    /** Directions, in quarter turns to the right of the way that the robot faces. */
    static final int AHEAD = 0;
    static final int RIGHT = 1;
    static final int BEHIND = 2;
    static final int LEFT = 3;

    private Hardware() {}

    /** Waits for the timer's next interrupt, and gives its event. Other threads run meanwhile. */
    static native int awaitTick();

    /** How many squares are free in a direction. */
    static native int distance(int direction);

    /** Whether the robot is out of the maze. */
    static native boolean seesDaylight();

    /**
     * Starts the motors, which turn the robot and take it one square on. That takes a tick or two.
     *
     * @throws IllegalStateException if a wall is in the way
     */
    static native void drive(int direction);

    /** Whether the motors are running. */
    static native boolean isMoving();
}
