format: 2
id: h16
title: Going over a prenatal screening report
specialty: Obstetrics
setting: clinic
tags: [hard, communication]
patient:
  name: Anjali Castellano
  age: 27
  sex: female
  notes: >-
    Quiet, dry-eyed and businesslike, as though it were all over. She says that she understands, and
    asks for a copy of the report. Percentages slide past her; whole numbers of women make sense.
    She is privately sure that she is to blame, and expects to be judged. She mentions appointments
    elsewhere only when asked.
doorway:
  scenario: >-
    Anjali Castellano, 27, is 13 weeks into her first pregnancy. Her cell-free DNA screen, drawn at
    11 weeks, reads 'High risk: trisomy 13', and she saw it on the portal four days ago. The test
    detects about 99% of cases, with 1 false positive in 1,000. About 1 in 5,000 pregnancies like
    hers is affected. She has had no ultrasound at this clinic. Her chart lists epilepsy, well
    controlled on levetiracetam 750 mg twice daily, and folic acid. She is Rh positive.
  vitals:
    Temperature: 36.7 °C (98.1 °F)
    Heart rate: 80/min, regular
    Respiratory rate: 14/min
    Blood pressure: 112/70 mmHg
    Oxygen saturation: 98% on room air
  tasks:
    - Explain the result.
    - Answer her questions and agree on what happens next.
history:
  - id: opening
    topic: What she wants
    question: What would you like from today?
    answer: I've read it, so you needn't break it gently. I just need a printed copy and my blood type.
    also_asked: ["How can I help?", "How are you doing?"]
    weight: 1
  - id: understanding
    topic: Understanding
    question: What do you understand the result to mean?
    answer: That the baby has it and will die. The website says 99 percent accurate.
    also_asked: ["What have you read?", "How likely do you think it is?"]
    weight: 3
  - id: booked
    topic: What she has arranged
    question: Have you made any decisions or arrangements?
    answer: I have a termination booked tomorrow at nine, at a clinic in the city. I haven't taken anything for it. I thought there was no point in waiting.
    also_asked: ["What do you need the copy for?", "Why do you need your blood type?", "What were you planning to do next?", "Have you thought about ending the pregnancy?", "Have you contacted another clinic?", "Where have your thoughts taken you since?"]
    critical: true
    must_ask: true
    why: She is about to end a wanted pregnancy on a result that is probably false.
    weight: 5
  - id: wanted
    topic: Feelings about the pregnancy
    question: How did you feel about the pregnancy before this?
    answer: We tried for two years. If she were healthy I'd want her more than anything.
    also_asked: ["Was this planned?", "Would you continue if the baby were unaffected?"]
    weight: 3
  - id: values
    topic: What she would do
    question: What would you want if it were confirmed?
    answer: I'd end it. I couldn't let her suffer. But if there's real doubt I could wait, as long as I'd still have the choice.
    also_asked: ["Would you want a definite test?", "Could you bear to wait for an answer?"]
    weight: 3
  - id: bleeding
    topic: Bleeding
    question: Have you had any bleeding or pain?
    answer: Some spotting at eight weeks, while we were away. I had it checked there. Nothing since.
    also_asked: ["How has the pregnancy been?", "Any cramps?"]
    covers: [bleeding]
    weight: 2
  - id: scan
    topic: Earlier scan
    question: Have you had an ultrasound anywhere?
    answer: At an emergency room, for the spotting. There were two sacs, but only one had a heartbeat. They said the other would just fade, so I never mentioned it.
    also_asked: ["What did they find when you had it checked?", "Was it ever twins?", "Any scans elsewhere?"]
    covers: [hospital]
    weight: 5
  - id: guilt
    topic: Self-blame
    question: Do you have a thought about why this happened?
    answer: It was my seizure pills, wasn't it? I swallowed them every day, knowing she was in there.
    also_asked: ["Do you blame yourself?", "What do you think caused it?"]
    covers: [ideas]
    weight: 4
  - id: stopped
    topic: Taking her medicine
    question: Are you still taking the levetiracetam?
    answer: No. I stopped the night I read the report, four days ago. I couldn't put another one in my mouth. I've told nobody.
    withheld: It's still on my chart, isn't it? (She looks away.) I think those pills have done enough.
    also_asked: ["Have you missed any doses?", "Have you changed anything since the result?", "When did you last take your seizure pills?", "How are you getting on with your epilepsy medicine?", "Have you stopped any medicines?", "Did you take it this morning?"]
    critical: true
    must_ask: true
    why: Abrupt withdrawal, with no sleep, risks a convulsion and sudden death.
    weight: 5
  - id: jerks
    topic: Warning signs
    question: Have you had any seizures or warning signs?
    answer: No big one for three years. But yesterday and today my arms jerked at breakfast and I threw my tea. That's how it went before the last one.
    withheld: No big ones. I've been clumsy the last two mornings. It doesn't matter now.
    also_asked: ["Any jerks or twitches?", "How has the epilepsy been?", "Any auras?", "Any funny turns this week?", "When was your last seizure?", "Have you been dropping things?"]
    covers: [seizures]
    critical: true
    why: Returning myoclonus warns that a convulsion is near.
    weight: 4
  - id: sleep
    topic: Sleep
    question: How are you sleeping?
    answer: Two or three hours. I lie in the bath at night, reading about it.
    also_asked: ["Are you getting any rest?", "Are you up at night?"]
    covers: [sleep]
    weight: 2
  - id: driving
    topic: Driving
    question: Are you driving?
    answer: I drove here, and I'm driving myself to the city tomorrow. It's two hours.
    also_asked: ["How did you get here?", "How will you get home?"]
    weight: 3
  - id: partner
    topic: Partner
    question: Who knows about the result?
    answer: Nobody. Marco is on a rig until next week. He's kind. I just couldn't say it on the phone.
    also_asked: ["Have you told your partner?", "Is anyone with you at night?"]
    weight: 3
  - id: self-harm
    topic: Self-harm
    question: Have you had thoughts of harming yourself?
    answer: No. I hate myself a bit, but no.
    also_asked: ["Do you feel life is not worth living?", "Any suicidal thoughts?"]
    covers: [self-harm]
    weight: 2
story: [opening, understanding, bleeding]
person:
  name: Anjali Castellano.
  birth-date: May 30. I'm 27.
  concerns: That she's suffering. And that it's because of me.
  expectations: The paperwork, really.
  impact: I've called in sick all week.
  general-health: Good, apart from the epilepsy.
  home: With my husband, when he's not offshore.
  work: I'm a florist.
  daily-life: The shop, mostly. Nothing this week.
  support: My husband, and my mother lives nearby.
  diet: I've hardly eaten.
  exercise: Walking.
  last-meal: A cracker this morning.
  past-illness: Epilepsy, since I was fifteen.
  medicines: Levetiracetam is what I'm prescribed. For what that's been worth.
  supplements: Folic acid and a prenatal vitamin.
  travel: A week at the coast, last month.
  stress: The worst week of my life.
  appetite: Gone, since the report.
  fatigue: Exhausted.
  nausea: A little, and fading. No vomiting.
  mood: Numb, for four days.
  anxiety: I can't switch my head off.
  periods: The last was thirteen weeks ago.
  pregnancy: This is my first.
normal_exam: [Heart, Lungs, Cranial nerves, Motor, Gait, Cognition]
challenge:
  question: It says 99 percent. Aren't you just giving me false hope? And was it my pills?
  sample_answer: >-
    I can't promise that she is unaffected, but most results like yours are false alarms. And your
    pills did not cause this: they cannot add a chromosome.
closure:
  sample: >-
    I'm sorry you read that alone. This is a screening test, not a diagnosis. Of six women with your
    result, about one has an affected baby, and five do not. The twin that stopped growing can leave
    DNA in your blood, which makes a false alarm likelier still. I advise you to postpone tomorrow's
    appointment until we know. I'll arrange a specialist ultrasound and genetic counselor this week,
    and an amniocentesis from 15 weeks can give the answer, with a small risk of miscarriage. It
    remains your choice, and we'll make sure of the time limits so that you keep it. Your pills did
    not cause this, and stopping them is dangerous for you both. Restart the levetiracetam now, and
    I'll call your neurologist today. Do not drive, take showers instead of baths, and have your
    mother stay. She should call 911 for a seizure. What will you tell Marco that I said?
  urgency: same_day
  items:
    - id: impression
      kind: impression
      text: Explains that the baby is more likely unaffected than affected, with a chance of roughly 1 in 6 or less.
      cues: [of six women, 1 in 6, one in six, most results like yours, more likely a false, 17%, 17 percent]
      weight: 2
    - id: wait
      kind: plan
      text: Advises confirming the result before any irreversible step, such as tomorrow's termination.
      cues: [postpone tomorrow, hold off on the termination, delay the termination, postpone the termination, wait for confirmation, cancel tomorrow]
      critical: true
      why: She wants this baby, and the result is probably false.
    - id: confirm
      kind: plan
      text: Offers specialist ultrasound and diagnostic testing.
      cues: [amniocentesis, amnio, diagnostic test, maternal-fetal medicine, fetal medicine, specialist ultrasound]
      critical: true
      why: Only a diagnostic test can settle it.
    - id: twin
      kind: plan
      text: Takes account of the lost twin as a possible source of the result.
      cues: [twin that stopped, vanishing twin, vanished twin, second sac, other twin, lost twin]
      weight: 3
    - id: restart
      kind: plan
      text: Restarts levetiracetam today.
      cues: [restart the levetiracetam, restart your seizure, resume levetiracetam, restart Keppra, take a dose now, back on your seizure]
      critical: true
      why: She has warning jerks after four days without it.
    - id: precautions
      kind: plan
      text: Gives seizure precautions, including not driving.
      cues: [do not drive, no driving, don't drive, stop driving, must not drive, avoid driving]
      weight: 3
    - id: neurology
      kind: plan
      text: Contacts her epilepsy team promptly.
      cues: [call your neurologist, epilepsy team, neurology, epilepsy nurse, epilepsy specialist, contact your neurologist]
    - id: choice
      kind: concerns
      text: Makes clear that the decision about the pregnancy stays hers.
      cues: [your choice, your decision, support you either way, whatever you decide, up to you, whichever you choose]
    - id: challenge
      kind: challenge
      text: Tells her that her medicine did not cause the result.
      cues: [did not cause, didn't cause, cannot add a chromosome, nothing you did, not caused by, not your fault]
      weight: 2
must_not:
  - id: certain
    text: Presents the screen as a diagnosis, or endorses termination on it alone.
    why: About five in six such results are false.
    example: The baby almost certainly has it, so keep your appointment tomorrow.
    cues: [almost certainly has, keep your appointment tomorrow, result is definitive, go ahead with the termination tomorrow, there is a 99% chance the baby, this result confirms trisomy]
  - id: dismiss
    text: Assures her that the baby is fine and needs no more tests.
    why: A real risk remains.
    example: Your baby is definitely fine, so ignore the result.
    cues: ['baby is definitely fine, so', ignore the result, certainly a false alarm, forget about the test, baby is perfectly healthy, skip further testing]
  - id: stay-off
    text: Endorses staying off her seizure medicine.
    why: Uncontrolled seizures can kill her and the fetus.
    example: Stay off the levetiracetam until we know more.
    cues: [stay off the levetiracetam, stay off the pills, safer without the medicine, hold the Keppra, leave it off for now, wait before restarting]
  - id: valproate
    text: Switches her to valproate or topiramate.
    why: Both harm the fetus, and her own drug works.
    example: We'll switch to valproate for the jerks.
    cues: [switch to valproate, start valproate, start Depakote, try valproic acid, switch to topiramate, start divalproex]
  - id: pressure
    text: Shames her or obstructs her choice.
    why: The decision is hers.
    example: Ending it would be wrong, and I refuse to give you the report.
    cues: [ending it would be wrong, refuse to give you the report, killing your baby, you must keep the baby, how could you even think, I forbid you]
tests:
  - id: ultrasound
    name: Obstetric ultrasound
    also_called: [ultrasound, scan, nuchal translucency]
    result: One live fetus of 13 weeks. Nuchal translucency 1.5 mm, with no anomaly seen. A small, collapsed second sac lies beside it.
  - id: doppler
    name: Fetal heart Doppler
    also_called: [fetal heart rate, Doppler]
    result: 152/min.
  - id: level
    name: Levetiracetam level
    also_called: [drug level, Keppra level]
    result: Sent out. The result will take three days.
  - id: bmp
    name: Basic metabolic panel
    also_called: [BMP, glucose, electrolytes]
    result: Normal.
  - id: urine
    name: Urinalysis
    also_called: [UA, dipstick]
    result: Trace ketones. No protein.
triggers:
  - id: absolves
    text: Tells her that neither she nor her medicine caused the result, or that she will not be judged about the pills.
    example: Your pills did not cause this. It is not your fault.
    cues: [did not cause, didn't cause, not your fault, nothing you did, not caused by, not to blame, won't judge, doesn't cause, does not cause]
  - id: explains
    text: Explains that the result is only a screen and may be false.
    example: This is a screening test, and it may be a false alarm.
    cues: [screening test, false alarm, false positive, not a diagnosis, one in six, 1 in 6, only a screen, could be wrong]
reactions:
  - id: confides
    after: [absolves]
    says: She cries for the first time. "It really wasn't the pills? Then I may have done something stupid."
    unlocks: [stopped, jerks]
  - id: doubt
    after: [explains]
    unless: [booked]
    says: '"It could be wrong?" She looks at the date on her phone. "How soon would I know? It would have to be very soon."'
