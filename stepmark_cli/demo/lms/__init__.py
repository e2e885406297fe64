"""A practice LMS: a small, true LTI 1.3 platform with the habits of Canvas or of Moodle.

Anyone may enter it as anyone, so it only ever listens on loopback.
"""
