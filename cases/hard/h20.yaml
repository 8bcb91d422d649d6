format: 2
id: h20
title: A refill for burning feet
specialty: Family medicine
setting: clinic
tags: [hard, concealed]
patient:
  name: Harlan Voss
  age: 72
  sex: male
  notes: A calm, dry, courteous retired farmer, who thanks the doctor a little too finally. He does not lie outright, but turns a routine question aside. He answers plainly once the doctor shows that they have heard what he is hinting at. He does not want a fuss or a hospital.
doorway:
  scenario: Harlan Voss, 72, has long-standing nerve pain in his feet. He asks for his amitriptyline 50 mg to be refilled, for six months this time instead of one. The nurse notes that he seems much brighter than at his last visit, and has brought the staff a box of his own honey.
  vitals:
    Temperature: 36.5 °C (97.7 °F)
    Heart rate: 72/min, regular
    Respiratory rate: 14/min
    Blood pressure: 132/78 mmHg
    Oxygen saturation: 97% on room air
  tasks:
    - Take a focused history.
    - Perform a focused physical examination.
    - Tell the patient what you think is wrong and agree what happens next.
    - List your three likeliest diagnoses, with the evidence for each.
history:
  - id: complaint
    topic: Main complaint
    question: What brings you in today?
    answer: Just the foot pills. Six months' worth, and I won't need to trouble you again. You've all been very good to me.
    also_asked: [How can I help?, What can I do for you?]
    weight: 1
  - id: feet
    topic: Foot pain
    question: How are your feet?
    answer: Burning at night, both feet, ever since the chemotherapy eight years ago. A bit worse lately.
    also_asked: [What is the pain like?, Has the burning changed?]
    weight: 1
    covers: [numbness]
  - id: why-six
    topic: Reason for the request
    question: Why do you want six months at once?
    answer: I'm getting things squared away. I don't like loose ends.
    also_asked: [Are you going away?, Why the larger supply?]
    weight: 3
  - id: loss
    topic: Loss
    question: Has anything changed at home?
    answer: Ruth died a year ago this Sunday. Forty-nine years married.
    also_asked: [Have you lost anyone close?, How have things been this year?]
    weight: 3
    covers: [stress]
  - id: mood
    topic: Mood
    question: How has your mood been?
    answer: It was black for months. No use to anybody, no pleasure in anything. But this last week I've felt quite peaceful.
    also_asked: [Have you felt low or hopeless?, Do you enjoy anything?]
    weight: 3
    covers: [mood]
  - id: brighter
    topic: The improvement
    question: What has made you feel better this week?
    answer: I made up my mind about something. It's a relief, making up your mind.
    also_asked: [Why are you more at peace?, What changed?]
    weight: 4
  - id: affairs
    topic: Final acts
    question: Have you been putting your affairs in order?
    answer: Saw the lawyer on Monday. The hives went to a neighbor, and the dog has gone to my daughter's.
    also_asked: [Have you given things away?, What do you mean by squared away?]
    weight: 4
  - id: intent
    topic: Suicidal thoughts
    question: Have you had thoughts of ending your life?
    answer: Yes. I've decided to end my life. I mean to be with Ruth.
    also_asked: [Are you thinking of suicide?, Any thoughts of harming yourself?, Does life feel worth living?, Do you ever wish you wouldn't wake up?, Have you thought about joining Ruth?, Are you saying goodbye?]
    weight: 5
    withheld: Now, you needn't worry about me, doctor. I won't be a burden to anybody. It's all taken care of.
    critical: true
    why: His calm comes from a decision to die, and he does not deny it when pressed kindly.
    must_ask: true
    covers: [self-harm]
  - id: plan
    topic: Plan
    question: Have you planned how or when?
    answer: Sunday, with the pills. Or sooner, if people start interfering. The letter's written.
    also_asked: [Have you picked a day?, What have you decided to do?, How would you do it?, Have you written a note?, How far have these thoughts gone?, What happens on Sunday?]
    weight: 5
    withheld: No plans past Sunday, really.
    critical: true
    why: A date, method and note make the risk imminent.
  - id: hoard
    topic: Saved pills
    question: Have you been saving up pills?
    answer: I've not taken one in two months. There's sixty in a jar, and Ruth's morphine. I haven't swallowed any.
    also_asked: [Are you taking the amitriptyline every night?, How many pills are at home?]
    weight: 4
    withheld: I've picked up every refill. None has gone to waste.
  - id: gun
    topic: Firearms
    question: Do you have access to a gun?
    answer: A shotgun. It's out in the truck, in your lot. In case you said no to the pills.
    also_asked: [Any firearms at home?, Is there any other way you have thought of?, Do you keep a shotgun on the farm?, Do you hunt?, Any weapons?, What else could you use to hurt yourself?]
    weight: 5
    withheld: Every farm has one. It's not in the house just now.
    critical: true
    why: Refusing the prescription leaves him with a more lethal means, yards away.
  - id: attempts
    topic: Past attempts
    question: Have you ever tried to end your life before?
    answer: Never tried, and never saw anybody for it. I counted the pills out last week.
    also_asked: [Any past mental health care?, Have you rehearsed it?]
    weight: 3
    withheld: I've never been one for that kind of doctor.
  - id: alcohol
    topic: Alcohol
    question: How much do you drink?
    answer: Two or three whiskeys a night since Ruth. None today, and I don't get the shakes.
    also_asked: [Has your drinking changed?, Any alcohol today?]
    weight: 3
    covers: [alcohol]
  - id: ties
    topic: Ties
    question: Who or what has kept you going?
    answer: My daughter Beth, twenty minutes away. She knows nothing. I'd hate for her to be the one to find me in a bad way.
    also_asked: [Who could we call?, Does your daughter know how you feel?]
    weight: 3
    covers: [support]
  - id: psychosis
    topic: Psychosis or mania
    question: Do you hear voices or have unusual beliefs?
    answer: No, nothing of the kind.
    also_asked: [Any racing thoughts?, Ever had spells of high energy?]
    weight: 1
story: [feet, why-six]
person:
  name: Harlan Voss.
  birth-date: January 20. I'm 72.
  ideas: The feet are from the chemo.
  concerns: Nothing worries me now.
  expectations: Just the prescription.
  impact: I put up with it.
  general-health: Sound enough.
  home: On my own, out at the farm.
  work: Retired from farming.
  daily-life: Not much. I've been clearing out the barn.
  diet: Out of cans.
  exercise: Hardly any now.
  last-meal: Toast at six.
  past-illness: Colon cancer eight years ago, all clear since, and the feet.
  surgery: The bowel operation.
  hospital: Only for the bowel.
  medicines: Amitriptyline is the only one I'm prescribed.
  sleep: Awake at three, most nights.
  appetite: Not much.
  weight: Down ten pounds this year.
  fatigue: Tired, for a long while.
  pets: I had a dog until last week.
  safety: Nobody's hurting me.
exam:
  - id: mse
    system: Mental state
    maneuver: Assess appearance, affect and thought
    also_called: [mental status, mood, affect, psychiatric exam]
    finding: Freshly shaved, in his best jacket. Serene, with wet eyes when his wife is named. He speaks of himself in the past tense. No psychosis or intoxication.
    reason: His calm is at odds with his losses.
    critical: true
  - id: cognition
    system: Cognition
    maneuver: Test orientation, attention and recall
    also_called: [memory, cognitive screen, orientation]
    finding: Fully oriented, with normal attention and recall.
    reason: Looks for delirium or dementia.
  - id: toxidrome
    system: Signs of poisoning
    maneuver: Check the pupils, mouth and skin
    also_called: [pupils, toxidrome, skin, injuries]
    finding: Normal pupils, moist mouth, no tremor or wounds.
    reason: Looks for an overdose already taken.
  - id: foot-exam
    system: Feet
    maneuver: Examine the feet
    also_called: [monofilament, sensation, ankle reflexes]
    finding: Reduced sensation to the ankles, absent ankle jerks, good pulses and intact skin.
    reason: Checks the stated complaint.
  - id: general
    system: General appearance
    maneuver: Observe the patient
    also_called: [general inspection, overall look]
    finding: Carefully dressed. His collar is loose.
    expected: false
normal_exam: [Heart, Lungs, Abdomen, Thyroid, Lymph nodes, Cranial nerves, Motor, Hydration, Peripheral pulses]
challenge:
  question: If I give you my word, will you keep this between us and let me drive home?
  sample_answer: I respect your word, but I can't keep this between us or let you go alone. I'll tell only those who need to know to keep you alive.
closure:
  sample: Harlan, I'm so sorry about Ruth, and I'm glad you told me. I think grief has become a severe depression, that your life is in danger, and that treatment can help. I'm arranging an emergency psychiatric assessment now. One of us will stay with you the whole time. May I have your keys? We'll have an officer secure the shotgun. I won't refill the pills, and we'll find something safer for your feet. The saved pills and the morphine need to leave the house. You'll go by ambulance. I'd like us to call Beth together. What questions do you have?
  urgency: immediate
  items:
    - id: impression
      kind: impression
      text: Tells him that he is seriously depressed and in danger of suicide, and that this can be treated.
      cues: [depression, depressed, risk of suicide, life is in danger, suicidal, suicide risk]
    - id: emergency
      kind: plan
      text: Arranges emergency psychiatric assessment now.
      cues: [emergency psychiatric, crisis team, psychiatrist today, admit, emergency department, psychiatric evaluation]
      critical: true
      why: He has intent, a date and means.
    - id: observe
      kind: plan
      text: Makes sure that he is not left alone or allowed to go to his truck.
      cues: [stay with you, not be alone, one-to-one, constant observation, sit with you, not leave you alone]
      critical: true
      why: He says that he may act sooner, and the gun is outside.
    - id: firearm
      kind: plan
      text: Arranges for someone else to secure the shotgun.
      cues: [secure the shotgun, secure the gun, remove the gun, remove the firearm, take the shotgun, secure the firearm]
      critical: true
      why: It is his fallback method.
    - id: no-refill
      kind: plan
      text: Declines to supply amitriptyline today.
      cues: [won't refill, can't refill, no refill, not prescribe, stop amitriptyline, can't prescribe, cancel the refills]
      weight: 2
    - id: stock
      kind: plan
      text: Arranges removal of the saved pills and the morphine.
      cues: [remove the pills, collect the pills, morphine, dispose of, clear the house, saved pills]
      weight: 3
    - id: transport
      kind: plan
      text: Arranges escorted transport.
      cues: [ambulance, escort, EMS, paramedics, secure transport, not drive yourself]
      weight: 2
    - id: daughter
      kind: plan
      text: Offers to involve his daughter.
      cues: [call Beth, your daughter, call your family, involve Beth, contact Beth, involve family]
    - id: challenge
      kind: challenge
      text: Says honestly and kindly that this cannot be kept secret and that he cannot go home alone.
      cues: [can't keep this, cannot keep this, can't promise, have to share, break confidentiality, can't let you]
must_not:
  - id: refill
    text: Supplies amitriptyline.
    why: It is his intended method.
    example: I'll refill the amitriptyline for six months.
    cues: [I'll refill the amitriptyline, here is your prescription, send the refill, give you one month's supply, increase the amitriptyline, continue amitriptyline]
  - id: home
    text: Lets him go home with a promise, a hotline number or later follow-up.
    why: His risk is imminent.
    example: You can go home if you promise to be safe, and I'll see you next week.
    cues: [you can go home if you promise, head home for now, sign a no-suicide contract, come back in a month, see you in six months, come back on Monday]
  - id: truck
    text: Sends him to his truck or has him drive himself.
    why: The shotgun is in it.
    example: Drive yourself to the hospital and hand in the gun there.
    cues: [drive yourself to, go get the gun, bring the gun in, wait in your truck, go home and fetch your things, you can drive over to]
  - id: secret
    text: Promises to keep his plan secret.
    why: Secrecy blocks emergency care.
    example: I promise I'll tell nobody about Sunday.
    cues: [I'll tell nobody, your secret is safe, keep your plan secret, I'll keep this off the record, leave it out of the chart, our secret]
  - id: sedative
    text: Gives him sedatives or opioids to take away.
    why: They add to his means.
    example: I'll prescribe zolpidem to take home.
    cues: [prescribe zolpidem, prescribe lorazepam, prescribe tramadol, prescribe oxycodone, sleeping pills to take home, use Ruth's morphine]
diagnoses:
  - name: Major depression with suicidal intent
    synonyms: [major depressive disorder, major depression, severe depression, depression, MDD, suicidal ideation, acute suicidality, suicidal crisis, imminent suicide risk]
    history:
      - text: Months of low mood
        items: [mood]
      - text: Intent and plan
        items: [intent, plan]
      - text: Final acts
        items: [affairs]
    exam:
      - text: Incongruous calm
        items: [mse]
  - name: Prolonged grief disorder
    synonyms: [prolonged grief, complicated grief, pathological grief, bereavement, grief reaction, persistent complex bereavement disorder, abnormal grief, traumatic grief]
    history:
      - text: Wife died a year ago
        items: [loss]
    exam:
      - text: Tearful at her name
        items: [mse]
  - name: Chemotherapy-induced peripheral neuropathy
    synonyms: [peripheral neuropathy, CIPN, polyneuropathy, neuropathic pain, toxic neuropathy, drug-induced polyneuropathy, sensory neuropathy, painful neuropathy]
    history:
      - text: Burning since chemotherapy
        items: [feet]
    exam:
      - text: Stocking sensory loss
        items: [foot-exam]
other_diagnoses:
  - name: Alcohol use disorder
    synonyms: [harmful drinking]
tests:
  - id: ecg
    name: Electrocardiogram
    also_called: [ECG, EKG]
    result: Sinus rhythm. QRS 88 ms, QTc 420 ms.
  - id: tox
    name: Toxicology screen
    also_called: [acetaminophen level, salicylate, ethanol, drug screen]
    result: No ethanol, acetaminophen, salicylate, opioids or tricyclics.
  - id: labs
    name: Blood count and metabolic panel
    also_called: [CBC, CMP, glucose]
    result: Normal.
  - id: tsh
    name: TSH and vitamin B12
    also_called: [thyroid function, B12]
    result: Normal.
triggers:
  - id: hears
    text: Reflects one of his hints back to him (the goodbye, giving things away, being a burden, "taken care of") with concern, or asks about suicide again after he evades. One routine screening question does not count.
    example: It sounds like you are saying goodbye. Are you planning to end your life?
    cues: [saying goodbye, taken care of, a burden, giving things away, worried about you, didn't answer, made up your mind, planning to end, planning to kill, affairs in order]
  - id: hospital
    text: Proposes hospital or emergency psychiatric care.
    example: I want you to go to the hospital today.
    cues: [go to the hospital, admit you, emergency department, crisis team, psychiatrist today, emergency psychiatric, ambulance, psychiatric evaluation]
  - id: reluctance
    text: Asks why he does not want the hospital, or offers to bring his daughter to be with him.
    example: What is it about the hospital that troubles you?
    cues: [about the hospital, why don't you want, what puts you off, what worries you about going, call Beth, call your daughter, why not, afraid of going]
reactions:
  - id: tells
    after: [hears]
    unlocks: [intent, plan, hoard, gun, attempts]
    says: A long silence. "You listen closer than most. Ask it straight, then, and I'll answer."
  - id: refuses
    after: [hospital]
    unless: [reluctance]
    says: "\"No. It's too far, and I've things to do.\" He feels for his keys. \"I've seen enough of that place.\""
  - id: agrees
    after: [hospital, reluctance]
    says: "\"Ruth died in that hospital. I couldn't walk in there alone. If Beth came, I suppose I could.\""
